import { isRefusal, messageOf } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import type { CallResult, ContentBlock, Redact } from '@oda/protocol'

export function textOf(content: readonly ContentBlock[]): string {
  return content.flatMap(block => (block.type === 'text' ? [block.text] : [])).join('\n')
}

export function successResult(
  value: Json,
  encoded: string,
  rendered: ContentBlock[] | undefined,
): CallResult {
  const content = rendered ?? [{ type: 'text', text: typeof value === 'string' ? value : encoded }]
  return { isError: false, text: textOf(content), content, value }
}

export function errorResult(error: unknown, redact: Redact = String): CallResult {
  const text = `Error: ${redact(messageOf(error))}`
  const result: CallResult = { isError: true, text, content: [{ type: 'text', text }], value: null }
  return isRefusal(error) ? { ...result, code: error.code } : result
}
