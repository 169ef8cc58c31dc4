import { checkJson, type Json, type JsonObject } from '@oda/lossless-json'
import type { ContentBlock, Redact } from '@oda/protocol'
import { isObject } from '../is-object.js'
import { parseExactly } from './parse-exactly.js'

export function textBlock(text: string): ContentBlock {
  return { type: 'text', text }
}

function blocksOf({ content }: JsonObject): Json[] {
  if (content === undefined || content === null) return []
  return (Array.isArray(content) ? content : [content]).map(block =>
    typeof block === 'string' ? { type: 'text', text: block } : block,
  )
}

/** A text or image block, without its annotations. */
function plainBlock(block: Json | undefined): ContentBlock | undefined {
  if (!isObject(block)) return undefined
  const { type, text, data, mimeType } = block
  if (type === 'text' && typeof text === 'string') return { type, text }
  if (type === 'image' && typeof data === 'string' && typeof mimeType === 'string')
    return { type, data, mimeType }
  return undefined
}

/** What a program gets of a result. */
export function valueOf(result: JsonObject): Json {
  const { structuredContent } = result
  const blocks = blocksOf(result)
  // A server may write null for "none", or a number that JavaScript cannot hold. Its text is then the better copy.
  if (structuredContent !== undefined && structuredContent !== null) {
    if (blocks.length === 0 || !checkJson(structuredContent)) return structuredContent
  }
  if (blocks.length === 0) return null
  const plain = blocks.map(plainBlock)
  const [only] = plain
  if (only && plain.length === 1) return only.type === 'text' ? (parseExactly(only.text) ?? only.text) : only
  return plain.every(block => block?.type === 'text') ? plain.map(block => block.text).join('\n') : blocks
}

/** What an agent reads of a result. A block of another kind is shown as JSON, without its binary data. */
export function contentOf(result: JsonObject): ContentBlock[] {
  const withoutBinary = (key: string, value: unknown): unknown =>
    (key === 'data' || key === 'blob') && typeof value === 'string'
      ? `(${value.length} characters of base64)`
      : value
  return blocksOf(result).map(block => plainBlock(block) ?? textBlock(JSON.stringify(block, withoutBinary)))
}

/** The error for a result with `isError`, in the tool's own words. */
export function errorOf(result: JsonObject, redact: Redact): Error {
  const { structuredContent: details } = result
  const text = contentOf(result)
    .flatMap(block => (block.type === 'text' ? [block.text] : []))
    .join('\n')
  const message = text || (details ? JSON.stringify(details) : 'the tool failed and gave no reason')
  return withData(new Error(redact(message)), details, redact)
}

export function withData(error: Error, data: Json | undefined, redact: Redact): Error {
  return data === undefined || checkJson(data)
    ? error
    : Object.assign(error, { data: redacted(data, redact) })
}

export function redacted(value: Json, redact: Redact): Json {
  if (typeof value === 'string') return redact(value)
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(item => redacted(item, redact))
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [redact(key), redacted(item, redact)]))
}
