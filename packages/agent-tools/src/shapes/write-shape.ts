import type { JsonSchema } from '@oda/protocol'
import { clipEnd } from '@oda/util/internal'
import { CUT, pruned, prunedUntil, type Shape } from './shape.js'

/** As a TypeScript type on one line. To fit in `room` characters it loses its deepest parts, then its last fields. */
export function shapeText(shape: Shape, room: number): string {
  const least = textOf(pruned(shape, shape.items ? 2 : 1))
  if (least.length > room) return clipEnd(least, room)
  return textOf(prunedUntil(shape, form => textOf(form).length <= room))
}

function textOf(shape: Shape): string {
  return alternatives(shape).join(' | ') || 'unknown'
}

function alternatives({ primitives = [], items, fields, others }: Shape): string[] {
  const list = items && (alternatives(items).length > 1 ? `(${textOf(items)})[]` : `${textOf(items)}[]`)
  const members = [...(fields ?? [])].map(
    ([name, { shape, optional }]) =>
      `${/^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name)}${optional ? '?' : ''}: ${textOf(shape)}`,
  )
  if (others) members.push(others === CUT ? '…' : `[key: string]: ${textOf(others)}`)
  const object = fields && (members.length > 0 ? `{ ${members.join('; ')} }` : '{}')
  const nullLast = primitives.toSorted((a, b) => Number(a === 'null') - Number(b === 'null'))
  return [object ?? [], list ?? [], nullLast].flat()
}

/** As a JSON Schema, from which a declaration can be written. */
export function shapeSchema({ primitives = [], items, fields, others }: Shape): JsonSchema {
  const anyOf: JsonSchema[] = primitives.map(type => ({ type }))
  if (items) anyOf.unshift({ type: 'array', items: shapeSchema(items) })
  if (fields) {
    anyOf.unshift({
      type: 'object',
      properties: Object.fromEntries([...fields].map(([name, { shape }]) => [name, shapeSchema(shape)])),
      required: [...fields].flatMap(([name, { optional }]) => (optional ? [] : name)),
      ...(others && { additionalProperties: shapeSchema(others) }),
    })
  }
  return anyOf.length > 1 ? { anyOf } : (anyOf[0] ?? {})
}
