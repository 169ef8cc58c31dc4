import { randomUUID } from 'node:crypto'
import type { Json, JsonObject } from '@oda/lossless-json'
import { isObject, survivesParsing } from '@oda/lossless-json/internal'
import { type Description, objectAt } from '../description/description.js'

/*
 * A program gets a number that JavaScript cannot hold as a string of its digits. Where the description wants a
 * number, it may pass that string back, and the API gets the number.
 */

const LONG_NUMBER = /^-?(?=[\d.]{16})(?:0|[1-9]\d*)(?:\.\d+)?$/

type Path = readonly (string | number)[]

class LongNumber {
  constructor(readonly digits: string) {}
}

/** Arguments on their way out. */
export type Sent = Exclude<Json, object> | LongNumber | Sent[] | { [key: string]: Sent }

export function isFields(value: Sent | undefined): value is { [key: string]: Sent } {
  return isObject(value) && !(value instanceof LongNumber)
}

export function withLongNumbers(
  args: JsonObject,
  schema: JsonObject,
  description: Description,
): Record<string, Sent> {
  const found = longNumbersIn(args, schema, description)
  return replaced(args, found, digits => new LongNumber(digits)) as Record<string, Sent>
}

/** For a check: each long number as the nearest one that JavaScript has. */
export function withRoundedNumbers(args: Json, schema: JsonObject, description: Description): unknown {
  return replaced(args, longNumbersIn(args, schema, description), Number)
}

export function toJson(value: Sent): string {
  const mark = randomUUID()
  return JSON.stringify(value, (_key, part: Sent) =>
    part instanceof LongNumber ? mark + part.digits : part,
  ).replaceAll(new RegExp(`"${mark}([^"]*)"`, 'g'), '$1')
}

/** A string as it is, and anything else as JSON. */
export function toText(value: Sent): string {
  return typeof value === 'string' ? value : toJson(value)
}

function longNumbersIn(args: Json, schema: JsonObject, description: Description): [Path, string][] {
  const found: [Path, string][] = []
  const path: (string | number)[] = []
  const search = (value: Json): void => {
    if (typeof value === 'string' && isLong(value) && wantsNumber(path, schema, description))
      found.push([[...path], value])
    if (typeof value !== 'object' || value === null) return
    for (const [key, member] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      path.push(key)
      search(member)
      path.pop()
    }
  }
  search(args)
  return found
}

function isLong(text: string): boolean {
  return (
    LONG_NUMBER.test(text) && (Math.abs(Number(text)) > Number.MAX_SAFE_INTEGER || !survivesParsing(text))
  )
}

function wantsNumber(path: Path, root: JsonObject, description: Description): boolean {
  const stepInto = (schemas: JsonObject[], key: string | number): JsonObject[] =>
    description.applied(
      schemas.map(({ items, properties, additionalProperties }) =>
        typeof key === 'number' ? items : (objectAt(properties)[key] ?? additionalProperties),
      ),
    )
  const types = path.reduce(stepInto, [root]).flatMap(({ type }) => type ?? [])
  return !types.includes('string') && (types.includes('integer') || types.includes('number'))
}

function replaced(
  root: unknown,
  found: readonly [Path, string][],
  make: (digits: string) => unknown,
): unknown {
  if (found.length === 0) return root
  const copy = structuredClone(root)
  for (const [path, digits] of found) {
    const holder = path.slice(0, -1).reduce((part, key) => Reflect.get(part as object, key) as unknown, copy)
    Reflect.set(holder as object, path.at(-1) ?? '', make(digits))
  }
  return copy
}
