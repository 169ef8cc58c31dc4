import type { ContentBlock } from '@oda/protocol'
import type { ToolResultPart } from 'ai'

export type ModelOutput = ToolResultPart['output']
type Part = Extract<ModelOutput, { type: 'content' }>['value'][number]

/** What an `execute` gave, or the last thing that it yielded. */
export async function finalOutput(result: unknown, signal: AbortSignal): Promise<unknown> {
  if (typeof result !== 'object' || result === null || !(Symbol.asyncIterator in result)) return result
  let last: unknown
  for await (last of result as AsyncIterable<unknown>) signal.throwIfAborted()
  return last
}

/**
 * A copy as the SDK would send it: `toJSON` is honoured, and an undefined property is left out.
 * What JSON would garble, such as a Map or NaN, stays, so that the chat refuses it and names its place.
 */
export function asSent(output: unknown, ancestors = new Set<unknown>()): unknown {
  const toJSON = (output as { toJSON?: unknown } | null | undefined)?.toJSON
  const value: unknown = typeof toJSON === 'function' ? toJSON.call(output) : output
  const isRecord = Object.prototype.toString.call(value) === '[object Object]'
  if (!(isRecord || Array.isArray(value)) || ancestors.has(value)) return value
  ancestors.add(value)
  const copy = Array.isArray(value)
    ? value.map(item => asSent(item, ancestors))
    : Object.fromEntries(
        Object.entries(value as object)
          .filter(([, item]) => item !== undefined)
          .map(([key, item]) => [key, asSent(item, ancestors)]),
      )
  ancestors.delete(value)
  return copy
}

/** The result of a tool's `toModelOutput` as content. An error is thrown, which fails a direct call. */
export function toContent(output: ModelOutput): ContentBlock[] {
  if (output.type === 'content') return output.value.map(toBlock)
  if (output.type === 'execution-denied') throw new Error(output.reason ?? 'execution denied')
  const text =
    output.type === 'text' || output.type === 'error-text' ? output.value : JSON.stringify(output.value)
  if (output.type === 'error-text' || output.type === 'error-json') throw new Error(text)
  return [{ type: 'text', text }]
}

/** Content holds text and inline images; any other part is named. */
function toBlock(part: Part): ContentBlock {
  if (part.type === 'text') return { type: 'text', text: part.text }
  const mimeType = ('mediaType' in part && part.mediaType) || 'file'
  const file = fileOf(part)
  if (file?.type === 'text') return { type: 'text', text: file.text }
  if (file?.type === 'url') return { type: 'text', text: `[${mimeType}: ${String(file.url)}]` }
  if (file?.type !== 'data' || !mimeType.startsWith('image'))
    return { type: 'text', text: `[${mimeType} not shown]` }
  const data =
    typeof file.data === 'string' ? file.data : Buffer.from(new Uint8Array(file.data)).toString('base64')
  return { type: 'image', data, mimeType }
}

function fileOf(
  part: Part,
): Extract<Part, { type: 'file' }>['data'] | { type: 'url'; url: string } | undefined {
  if (part.type === 'file') return part.data
  if ('data' in part) return { type: 'data', data: part.data }
  return 'url' in part ? { type: 'url', url: part.url } : undefined
}
