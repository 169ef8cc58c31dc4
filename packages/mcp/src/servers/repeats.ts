import { checkJson, type Json } from '@oda/lossless-json'
import { isObject, keepDigits } from '@oda/lossless-json/internal'

/** SDKs wrap what a tool returns in one object, and send each item of a list as a block of its own. */
const WRAPPING_DEPTH = 2

/** The blocks that say something which `structured` does not. */
export function blocksBeyond(structured: Json, blocks: readonly Json[]): Json[] {
  let beyond = blocks.map(block => ({ block, readings: readingsOf(block) }))
  let parts = [structured]
  for (let depth = 0; depth <= WRAPPING_DEPTH && beyond.length > 0; depth++) {
    const isPart = isOneOf(['', ...parts])
    beyond = beyond.filter(({ readings }) => !readings.some(isPart))
    parts = parts.flatMap(membersOf)
  }
  return beyond.map(({ block }) => block)
}

/** Whether `blocks` say all that `structured` does. */
export function repeatWhole(structured: Json, blocks: readonly Json[]): boolean {
  const isBlock = isOneOf(blocks.flatMap(readingsOf))
  const isSaid = (part: Json, depth: number): boolean =>
    isBlock(part) ||
    (typeof part === 'object' &&
      depth < WRAPPING_DEPTH &&
      membersOf(part).every(member => isSaid(member, depth + 1)))
  return isSaid(structured, 0)
}

function membersOf(json: Json): Json[] {
  return typeof json === 'object' && json !== null ? Object.values(json) : []
}

/** The order of keys does not count. Sorting them is slow, so it is done only for a text of the right length. */
function isOneOf(values: readonly Json[]): (json: Json) => boolean {
  const texts = new Set(values.map(value => spell(value)))
  const lengths = new Set([...texts].map(text => text.length))
  let sortedTexts: Set<string> | undefined
  return json => {
    const text = spell(json)
    if (texts.has(text)) return true
    if (typeof json !== 'object' || !lengths.has(text.length)) return false
    sortedTexts ??= new Set(values.map(value => spell(value, sortKeys)))
    return sortedTexts.has(spell(json, sortKeys))
  }
}

function spell(json: Json, replacer?: typeof sortKeys): string {
  return typeof json === 'string' ? json : JSON.stringify(json, replacer)
}

function sortKeys(_key: string, value: Json): Json {
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value
}

/** A text block stands for its text, and for the JSON in it, read as structured content is. */
function readingsOf(block: Json): Json[] {
  const text = isObject(block) && block.type === 'text' ? block.text : undefined
  if (typeof text !== 'string') return checkJson(block) ? [] : [block]
  try {
    const parsed = JSON.parse(text) as Json
    const exact = keepDigits(text).text
    const json = exact === text ? parsed : (JSON.parse(exact) as Json)
    return checkJson(json) ? [text] : [text, json]
  } catch {
    return [text]
  }
}
