import { type Document, type Node, type Rules, targetOf } from '@oda/schema-dsl/internal'
import ts from 'typescript'
import { alternativesOf } from './declarations.js'
import { kindOf } from './values.js'

// Types in one short line, for a message: the first level in full, and the names of the second.

const LONGEST_LIST = 200
const DEEPEST = 4

/** As many of `parts` as fit. */
function fitted(parts: readonly string[], separator: string): string {
  const distinct = [...new Set(parts)]
  let length = 0
  const shown = distinct.filter((part, index) => (length += part.length + 2) <= LONGEST_LIST || index === 0)
  return [...shown, ...(shown.length < distinct.length ? ['…'] : [])].join(separator)
}

/** If the types do not fit, the names alone may. */
function objectText(members: readonly { name: string; type: () => string }[], depth: number): string {
  if (members.length === 0) return '{}'
  const typed = depth > 0 ? [] : members.map(({ name, type }) => `${name}: ${type()}`)
  const fits = depth === 0 && typed.join(', ').length <= LONGEST_LIST
  return `{ ${fitted(fits ? typed : members.map(({ name }) => name), ', ')} }`
}

const listOf = (item: string): string => (/^\{.*\}$|^\S+$/.test(item) ? `${item}[]` : `(${item})[]`)

export function sketchSchema(document: Document, node: Node | undefined, depth = 0, steps = DEEPEST): string {
  if (typeof node !== 'object' || steps < 0) return 'unknown'
  const same = (other: Node | undefined): string => sketchSchema(document, other, depth, steps - 1)
  if (node.enum)
    return fitted(
      node.enum.map(value => JSON.stringify(value)),
      ' | ',
    )
  const alternatives = node.anyOf ?? node.oneOf
  if (alternatives && !node.properties) return fitted(alternatives.map(same), ' | ')
  const applied = targetOf(document, node) ?? node.allOf?.[0]
  if (applied && !node.properties) return same(applied)
  const types = (node.type ?? (node.properties ? ['object'] : ['unknown'])).map(type => {
    if (type === 'array') return listOf(same(node.items))
    if (type === 'number' || type === 'integer') return type + boundsOf(node)
    if (type !== 'object' || !node.properties) return type
    const members = Object.entries(node.properties).map(([name, member]) => ({
      name: node.required?.includes(name) ? name : `${name}?`,
      type: () => sketchSchema(document, member, depth + 1),
    }))
    return objectText(members, depth)
  })
  return types.join(' | ')
}

function boundsOf({ minimum, exclusiveMinimum, maximum, exclusiveMaximum }: Rules): string {
  const bounds = Object.entries({
    '>=': minimum,
    '>': exclusiveMinimum,
    '<=': maximum,
    '<': exclusiveMaximum,
  })
  // zod puts the safe range on every integer.
  const telling = bounds.filter(
    ([, bound]) => bound !== undefined && Math.abs(bound) !== Number.MAX_SAFE_INTEGER,
  )
  return telling.map(([sign, bound]) => ` ${sign} ${bound}`).join(' and')
}

export function sketchType(whole: ts.Type, checker: ts.TypeChecker, depth = 0, steps = DEEPEST): string {
  const texts = alternativesOf(whole).map(type => {
    if (type.flags & ts.TypeFlags.Any || steps < 0) return 'unknown'
    const kind = kindOf(type, checker)
    const item = type.getNumberIndexType()
    if (kind === 'array' && item) return listOf(sketchType(item, checker, depth, steps - 1))
    if (kind) return kind
    const members = type
      .getProperties()
      .filter(({ name }) => name !== '#from')
      .map(member => ({
        name: member.flags & ts.SymbolFlags.Optional ? `${member.name}?` : member.name,
        type: () => sketchType(checker.getTypeOfSymbol(member), checker, depth + 1),
      }))
    return members.length === 0 && type.getStringIndexType() ? 'object' : objectText(members, depth)
  })
  return fitted(texts, ' | ')
}
