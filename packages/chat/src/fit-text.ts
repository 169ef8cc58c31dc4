import type { Catalog } from '@oda/error-catalog'
import type { ToolMode } from '@oda/protocol'
import { startOf } from '@oda/util/internal'
import { type Cut, cutMiddle } from './cut.js'

/** A page that `run_output` reads leaves room for the lines around it, so that it is not cut in turn. */
const PAGE_SHARE = 0.8
/** Stands for those lines when a page is measured against a client's limits. */
const AROUND_A_PAGE = '\n'.repeat(10).padEnd(500)
/** A length that is too much for a client is multiplied by this until it fits. */
const SHRINK = 0.9
/** Pages are measured this far into a text. A later one that is too much is cut like any result. */
const MEASURED_LENGTH = 1_000_000
/** How far from the end of a text its notices are looked for. */
const NOTICE_LINES = 12
const NOTICES_LENGTH = 12_000

/** The limits of a client that cuts results itself. */
export interface ClientLimits {
  /** Whether the client shows the model a result of this text without cutting it. */
  readonly showsWhole?: (text: string) => boolean
  /** The same, with the models that are shown least. Oda cannot tell which kind of model is in use. */
  readonly alwaysShowsWhole?: (text: string) => boolean
}

export interface TextSource {
  readonly toolMode: ToolMode
  /** The id by which `run_output` reads the whole text, if it can. */
  readonly runId: string | undefined
  /** The text as the chat keeps it, which is without secrets. Offsets count in it. */
  readonly keptText?: string | undefined
  /** Notices that the call's tools gave. The lines that show them end the text, and a cut spares them. */
  readonly notices?: readonly string[] | undefined
  /** False for a refusal that came before the call began. */
  readonly didRun?: boolean
  readonly client?: ClientLimits
}

/** `text` and then `lastLines`, cut to `maxResultCharacters` and the client's limits, with the way to read what is left out. */
export function fitText(
  text: string,
  lastLines: readonly string[],
  source: TextSource,
  { maxResultCharacters, catalog }: { maxResultCharacters: number; catalog: Catalog },
): string {
  const {
    toolMode,
    runId,
    keptText = text,
    didRun = true,
    client: { showsWhole, alwaysShowsWhole } = {},
  } = source
  const mostOfAPage = Math.max(Math.floor(maxResultCharacters * PAGE_SHARE), 1)
  const keptTail = lengthOfNotices(keptText, source)

  function callThatReads(offset: number, limit: number): string {
    const range = `runId: "${runId}", offset: ${offset}, limit: ${limit}`
    return toolMode === 'code'
      ? `the run_code program \`return (await tools.run_output({ ${range} })).text\``
      : `run_output({ ${range}, callLimit: 0 })`
  }

  const fitsAPage = (page: string): boolean =>
    [showsWhole, alwaysShowsWhole].every(shows => shows?.(page + AROUND_A_PAGE) ?? true)
  const pageLength = runId && showsWhole ? longestPage(keptText, mostOfAPage, fitsAPage) : mostOfAPage
  function howToReadOn(cut: Cut): string {
    if (runId)
      return catalog.message('GATEWAY_RUN_CUT', { ...cut, call: callThatReads(cut.from, pageLength) })
    if (didRun) return catalog.message('GATEWAY_RESULT_CUT', { ...cut, programs: toolMode !== 'direct' })
    return catalog.message('REFUSAL_CUT', cut)
  }

  function within(limit: number, lines: readonly string[]): string {
    const ending = startOf(lines.map(line => `\n${line}`).join(''), limit)
    const room = limit - ending.length
    return (text.length <= room ? text : cutMiddle(keptText, room, howToReadOn, keptTail)) + ending
  }
  function fitted(lines: readonly string[]): string {
    const limit = shrunk(maxResultCharacters, length => showsWhole?.(within(length, lines)) ?? true)
    return within(limit, lines)
  }

  const shown = fitted(lastLines)
  if (!runId || (alwaysShowsWhole?.(shown) ?? true)) return shown
  // The client may yet cut out the middle, and our note with it. The last line survives that.
  const call = callThatReads(0, pageLength)
  return fitted([...lastLines, catalog.message('GATEWAY_RUN_MAY_BE_CUT', { call, length: keptText.length })])
}

function shrunk(length: number, fits: (length: number) => boolean): number {
  return length <= 1 || fits(length) ? length : shrunk(Math.floor(length * SHRINK), fits)
}

/**
 * A length of page that fits wherever in `text` the page starts. Stretches that are a tenth longer are measured, a tenth
 * of a page apart, so every page lies inside one of them.
 */
function longestPage(text: string, most: number, fits: (page: string) => boolean): number {
  const step = (length: number): number => Math.ceil(length / 10)
  let length = most
  for (let start = 0; start < Math.min(text.length, MEASURED_LENGTH); start += step(length))
    length = shrunk(length, tried => fits(text.slice(start, start + tried + step(tried))))
  return length
}

function lengthOfNotices(text: string, { notices = [] }: TextSource): number {
  const lines = text.slice(-NOTICES_LENGTH).split('\n').slice(-NOTICE_LINES)
  const first = lines.findIndex(line => notices.some(notice => line.includes(notice)))
  return first === -1 ? 0 : lines.slice(first).join('\n').length
}
