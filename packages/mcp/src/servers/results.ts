import { checkJson, type Json, type JsonObject } from '@oda/lossless-json'
import { isObject, mapStrings } from '@oda/lossless-json/internal'
import type { ContentBlock, Redact } from '@oda/protocol'
import { parseExactly } from './parse-exactly.js'
import { repeatWhole } from './repeats.js'

function textBlock(text: string): ContentBlock {
  return { type: 'text', text }
}

/** A string as it is, and anything else as JSON. */
export function blockOf(value: Json): ContentBlock {
  return textBlock(typeof value === 'string' ? value : JSON.stringify(value))
}

export function blocksOf({ content }: JsonObject): Json[] {
  if (content === undefined || content === null) return []
  return (Array.isArray(content) ? content : [content]).map(block =>
    typeof block === 'string' ? { type: 'text', text: block } : block,
  )
}

/** A text or image block, without its annotations. */
export function plainBlock(block: Json | undefined): ContentBlock | undefined {
  if (!isObject(block)) return undefined
  const { type, text, data, mimeType } = block
  if (type === 'text' && typeof text === 'string') return { type, text }
  if (type === 'image' && typeof data === 'string' && typeof mimeType === 'string')
    return { type, data, mimeType }
  return undefined
}

/** A server may write null for "none". Content that is not plain data counts only if the result has nothing else. */
export function structuredOf(result: JsonObject): Json | undefined {
  const { structuredContent = null } = result
  if (structuredContent === null) return undefined
  return blocksOf(result).length === 0 || !checkJson(structuredContent) ? structuredContent : undefined
}

/** What a program gets of a result. */
export function valueOf(result: JsonObject): Json {
  const [structured, blocks] = [structuredOf(result), blocksOf(result)]
  if (structured !== undefined) return structured
  if (blocks.length === 0) return null
  const plain = blocks.map(plainBlock)
  const [only] = plain
  if (only && plain.length === 1) return only.type === 'text' ? (parseExactly(only.text) ?? only.text) : only
  return plain.every(block => block?.type === 'text') ? plain.map(block => block.text).join('\n') : blocks
}

/** What an agent reads of a result: its blocks, and then its structured content unless they repeat that. */
export function contentOf(result: JsonObject): ContentBlock[] {
  const [structured, blocks] = [structuredOf(result), shownBlocks(result)]
  if (structured === undefined || blocks.length === 0 || repeatWhole(structured, blocksOf(result)))
    return blocks
  return [...blocks, blockOf(structured)]
}

/** A block that is neither text nor an image is shown as JSON, without its binary data. */
export function shownBlocks(result: JsonObject): ContentBlock[] {
  const withoutBinary = (key: string, value: unknown): unknown =>
    (key === 'data' || key === 'blob') && typeof value === 'string'
      ? `(${value.length} characters of base64)`
      : value
  return blocksOf(result).map(block => plainBlock(block) ?? textBlock(JSON.stringify(block, withoutBinary)))
}

/** The error for a result with `isError`, in the tool's own words. */
export function errorOf(result: JsonObject, redact: Redact): Error {
  const { structuredContent: details } = result
  const text = shownBlocks(result)
    .flatMap(block => (block.type === 'text' ? [block.text] : []))
    .join('\n')
  const message = text || (details ? JSON.stringify(details) : 'the tool failed and gave no reason')
  return withData(new Error(redact(message)), details, redact)
}

export function withData(error: Error, data: Json | undefined, redact: Redact): Error {
  return data === undefined || checkJson(data)
    ? error
    : Object.assign(error, { data: mapStrings(data, redact) })
}
