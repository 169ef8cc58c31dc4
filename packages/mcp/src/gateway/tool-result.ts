import { type CallToolResult, isCallToolResult } from '@modelcontextprotocol/server'
import type { CallResult, ContentBlock, ToolMode } from '@oda/protocol'
import { startOf } from '@oda/util/internal'
import { type Cut, cutMiddle } from './cut.js'
import type { Settings } from './settings.js'

/** A stdio client drops the connection at 10 MiB. */
const MOST_BYTES = 9 * 1024 * 1024
const MOST_BYTES_PER_CHARACTER = '\\u0000'.length
/** A page that `run_output` reads leaves room for the lines around it, so that it is not cut in turn. */
const PAGE_SHARE = 0.8
/** How far from the end of a text its notices are looked for. */
const NOTICE_LINES = 12
const NOTICES_LENGTH = 12_000

export interface ResultSource {
  readonly toolMode: ToolMode
  /** The run that keeps the whole text, if the call was one. */
  readonly runId: string | undefined
  /** Notices that the call's tools gave. The lines that show them end the text, and a cut spares them. */
  readonly notices?: readonly string[]
}

/** What the agent gets of a result: its content within the limits, and never its value. */
export function toolResult(result: CallResult, source: ResultSource, settings: Settings): CallToolResult {
  const { maxResultCharacters, catalog } = settings
  const { isError, text, content } = result
  const textBytes = Math.min(text.length, maxResultCharacters) * MOST_BYTES_PER_CHARACTER
  const images = content.filter(block => block.type === 'image')
  // The SDK would refuse the whole result for one image that is not base64.
  const valid = images.filter(image => isCallToolResult({ content: [image] }))
  const kept = fitting(valid, MOST_BYTES - textBytes)
  if (kept.length === images.length && text.length <= maxResultCharacters) return { isError, content }

  const noteOn = (
    code: 'GATEWAY_IMAGES_INVALID' | 'GATEWAY_IMAGES_LEFT_OUT',
    isLeftOut: (image: (typeof images)[number]) => boolean,
  ): string => {
    const positions = images.flatMap((image, index) => (isLeftOut(image) ? [index + 1] : [])).join(', ')
    return positions && `\n${catalog.message(code, { positions })}`
  }
  const imageNote =
    noteOn('GATEWAY_IMAGES_INVALID', image => !valid.includes(image)) +
    noteOn('GATEWAY_IMAGES_LEFT_OUT', image => valid.includes(image) && !kept.includes(image))
  const ending = startOf(imageNote, maxResultCharacters)
  const shown = cutMiddle(
    text,
    maxResultCharacters - ending.length,
    cut => howToReadOn(cut, source, settings),
    lengthOfNotices(text, source),
  )
  return { isError, content: [{ type: 'text', text: shown + ending }, ...kept] }
}

function lengthOfNotices(text: string, { notices = [] }: ResultSource): number {
  const lines = text.slice(-NOTICES_LENGTH).split('\n').slice(-NOTICE_LINES)
  const first = lines.findIndex(line => notices.some(notice => line.includes(notice)))
  return first === -1 ? 0 : lines.slice(first).join('\n').length
}

function fitting(images: readonly ContentBlock[], bytes: number): ContentBlock[] {
  let room = bytes
  return images.filter(image => {
    const size = Buffer.byteLength(JSON.stringify(image))
    if (size > room) return false
    room -= size
    return true
  })
}

function howToReadOn(cut: Cut, { toolMode, runId }: ResultSource, settings: Settings): string {
  const { catalog, maxResultCharacters } = settings
  if (!runId) return catalog.message('GATEWAY_RESULT_CUT', { ...cut, programs: toolMode !== 'direct' })
  const range = `runId: "${runId}", offset: ${cut.from}, limit: ${Math.floor(maxResultCharacters * PAGE_SHARE)}`
  const call =
    toolMode === 'code'
      ? `the run_code program \`return (await tools.run_output({ ${range} })).text\``
      : `run_output({ ${range}, callLimit: 0 })`
  return catalog.message('GATEWAY_RUN_CUT', { ...cut, call })
}
