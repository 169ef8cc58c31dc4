import type { CallResult, ToolMode } from '@oda/protocol'
import type { Call } from './call.js'
import type { ChatCore } from './chat-core.js'
import { fitText } from './fit-text.js'

export interface Bound {
  readonly maxResultCharacters: number
  readonly toolMode: ToolMode
}

/**
 * `result` with at most `maxResultCharacters` of text. Its images and its value stay whole, and the chat keeps the text
 * for `run_output`. There is no `call` where the refusal came before one began.
 */
export function boundedResult(
  result: CallResult,
  call: Call | undefined,
  { maxResultCharacters, toolMode }: Bound,
  { settings: { catalog, redact }, history, tools }: ChatCore,
): CallResult {
  if (result.text.length <= maxResultCharacters) return result
  const run = call?.runId === undefined ? undefined : history.findRun(call.runId)
  const keptText = run?.end?.text ?? redact?.(result.text) ?? result.text
  const canRead = tools.index.usable.some(tool => tool.name === 'run_output')
  const runId = canRead ? (run?.runId ?? call?.context.callId) : undefined
  if (call && runId && !run) history.keepOutput(runId, { title: call.name, text: keptText })
  const notices = call?.origin.notices.lines(catalog)
  const source = { toolMode, runId, keptText, notices, didRun: call !== undefined }
  const text = fitText(result.text, [], source, { maxResultCharacters, catalog })
  const images = result.content.filter(block => block.type !== 'text')
  return { ...result, text, content: [{ type: 'text', text }, ...images] }
}
