import { isRefusal, messageOf } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import type { CallResult, ContentBlock } from '@oda/protocol'
import type { ChatSettings } from './chat-settings.js'
import { shorten } from './shorten.js'

const DETAILS_CHARACTERS = 2000

export function textOf(content: readonly ContentBlock[]): string {
  return content.flatMap(block => (block.type === 'text' ? [block.text] : [])).join('\n')
}

export function successResult(
  value: Json,
  encoded: string | undefined,
  rendered: ContentBlock[] | undefined,
): CallResult {
  const content = rendered ?? [{ type: 'text', text: typeof value === 'string' ? value : (encoded ?? '') }]
  return { isError: false, text: textOf(content), content, value }
}

export function errorResult(error: unknown, settings: ChatSettings): CallResult {
  const { redact = String } = settings
  const text = [`Error: ${redact(messageOf(error))}`, ...detailsOf(error, settings)].join('\n')
  const result: CallResult = { isError: true, text, content: [{ type: 'text', text }], value: null }
  return isRefusal(error) ? { ...result, code: error.code } : result
}

/** The line for an error's `data`, which a program would find on its `ToolCallError`. */
function detailsOf(error: unknown, { catalog, json, redact }: ChatSettings): string[] {
  try {
    const data = shorten(json.cloneJson((error as { data?: unknown }).data), {
      left: DETAILS_CHARACTERS,
      redact,
    })
    return [catalog.message('RESULT_ERROR_DETAILS', { details: JSON.stringify(data) })]
  } catch {
    // As in a program, only plain data counts as details.
    return []
  }
}

/** The notices follow the result, in a block of their own. */
export function withNotices(result: CallResult, lines: readonly string[]): CallResult {
  if (lines.length === 0) return result
  const content: ContentBlock[] = [...result.content, { type: 'text', text: lines.join('\n') }]
  return { ...result, text: textOf(content), content }
}
