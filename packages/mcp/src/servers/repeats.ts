import type { Json } from '@oda/lossless-json'
import { isObject } from '../is-object.js'
import { keepDigits } from './parse-exactly.js'

/** SDKs wrap what a tool returns in one object, and send each item of a list as a block of its own. */
const WRAPPING_DEPTH = 2

/** The blocks that say something which `structured` does not. */
export function blocksBeyond(structured: Json, blocks: readonly Json[]): Json[] {
  let beyond = blocks.map(block => ({ block, spellings: spellingsOf(block) }))
  let parts = [structured]
  for (let depth = 0; depth <= WRAPPING_DEPTH && beyond.length > 0; depth++) {
    const said = new Set(['', ...parts.map(spell)])
    beyond = beyond.filter(({ spellings }) => !spellings.some(spelling => said.has(spelling)))
    parts = parts.flatMap(membersOf)
  }
  return beyond.map(({ block }) => block)
}

/** Whether `blocks` say all that `structured` does. */
export function repeatWhole(structured: Json, blocks: readonly Json[]): boolean {
  const said = new Set(blocks.flatMap(spellingsOf))
  const isSaid = (part: Json, depth: number): boolean =>
    said.has(spell(part)) ||
    (typeof part === 'object' &&
      depth < WRAPPING_DEPTH &&
      membersOf(part).every(member => isSaid(member, depth + 1)))
  return isSaid(structured, 0)
}

function membersOf(json: Json): Json[] {
  return typeof json === 'object' && json !== null ? Object.values(json) : []
}

/** One text for equal values, whatever the order of their keys. */
function spell(json: Json): string {
  const sorted = (_key: string, value: Json): Json =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value
  return typeof json === 'string' ? json : JSON.stringify(json, sorted)
}

/** A text block stands for its text, and for the JSON in it, read as structured content is. */
function spellingsOf(block: Json): string[] {
  const text = isObject(block) && block.type === 'text' ? block.text : undefined
  try {
    if (typeof text !== 'string') return [spell(block)]
    const parsed = JSON.parse(text) as Json
    const exact = keepDigits(text).text
    return [text, spell(exact === text ? parsed : (JSON.parse(exact) as Json))]
  } catch {
    return typeof text === 'string' ? [text] : []
  }
}
