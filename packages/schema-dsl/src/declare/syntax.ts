import { clipEnd } from '@oda/util/clip/internal'
import { COUNTS, type Node, NUMBER_BOUNDS } from '../schema/node.js'
import { literal } from '../text.js'

const LONGEST_NOTE = 200
const LONGEST_INLINE = 80

/** Unquoted, `new(…)` would declare a constructor. */
export function memberName(name: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(name) && name !== 'new' ? name : literal(name)
}

/** A doc comment and its line break, or nothing. */
export function docComment(text: string): string {
  const lines = text
    .trim()
    .replaceAll('*/', '*\\/')
    // The compiler obeys `@ts-expect-error` and its kin inside any comment.
    .replaceAll('@ts-', '\\@ts-')
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map(line => line.replace(/\p{Cc}/gu, ' ').trimEnd())
  if (lines.length === 1) return lines[0] ? `/** ${lines[0]} */\n` : ''
  return `/**\n${lines.map(line => ` * ${line}`.trimEnd()).join('\n')}\n */\n`
}

/** What a type cannot say about a value. */
export function notesOn(node: Node | undefined): string[] {
  if (typeof node !== 'object') return []
  const notes = node.type?.includes('integer') && !node.type.includes('number') ? ['@integer'] : []
  for (const keyword of [...NUMBER_BOUNDS, ...COUNTS, 'format', 'pattern'] as const) {
    const value = node[keyword]
    // zod puts the safe range on every integer.
    if (value === undefined || Math.abs(Number(value)) === Number.MAX_SAFE_INTEGER) continue
    notes.push(`@${keyword} ${clipEnd(String(value), LONGEST_NOTE)}`)
  }
  if (node.uniqueItems) notes.push('@uniqueItems')
  if (node.default !== undefined) notes.push(`@default ${clipEnd(literal(node.default), LONGEST_NOTE)}`)
  if (node.deprecated) notes.push('@deprecated')
  return notes
}

/** An object type: on one line if it is short and has no comments. */
export function braces(members: readonly string[]): string {
  const inline = members.join('; ')
  return inline.length <= LONGEST_INLINE && !inline.includes('\n') ? `{ ${inline} }` : block(members)
}

export function block(members: readonly string[]): string {
  return members.length === 0 ? '{}' : `{\n  ${members.join('\n').replaceAll('\n', '\n  ')}\n}`
}

/** A type's text, and the operator at its top, which decides where it needs parentheses. */
export interface Type {
  readonly text: string
  readonly operator?: '|' | '&'
}

export const UNKNOWN: Type = { text: 'unknown' }
export const NEVER: Type = { text: 'never' }

export const operand = (type: Type): string => (type.operator ? `(${type.text})` : type.text)

export function union(types: readonly Type[]): Type {
  if (types.some(type => type.text === UNKNOWN.text)) return UNKNOWN
  const parts = distinct(types, NEVER)
  return parts.length < 2
    ? (parts[0] ?? NEVER)
    : { text: parts.map(type => type.text).join(' | '), operator: '|' }
}

export function intersection(types: readonly Type[]): Type {
  const parts = distinct(types, UNKNOWN)
  return parts.length < 2 ? (parts[0] ?? UNKNOWN) : { text: parts.map(operand).join(' & '), operator: '&' }
}

function distinct(types: readonly Type[], neutral: Type): Type[] {
  const byText = new Map(types.map(type => [type.text, type]))
  byText.delete(neutral.text)
  return [...byText.values()]
}
