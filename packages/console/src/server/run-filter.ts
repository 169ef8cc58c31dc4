import type { CallRecord, LogLine } from '@oda/protocol'
import { clipMiddle, endOf, startOf } from '@oda/util/internal'
import type { Clipped, Filter } from '../wire.js'

const LINE_CHARACTERS = 2000
const ERROR_LINE_CHARACTERS = 20_000
/** Characters shown before a match that is far into a line. */
const LEAD = 200

/** Finds any of the texts as written, in any case. Unlike lower-casing, it makes no copy of a huge output. */
const patternOf = (...texts: string[]): RegExp =>
  new RegExp(texts.map(text => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|'), 'i')

export function callsMatching(
  calls: readonly CallRecord[],
  { text, faultsOnly }: Filter,
): readonly CallRecord[] {
  const wanted = faultsOnly ? calls.filter(call => call.state === 'failed') : calls
  if (!text) return wanted
  // Values are searched as JSON, where quotes and backslashes are escaped.
  const pattern = patternOf(text, JSON.stringify(text).slice(1, -1), text.replaceAll('": ', '":'))
  return wanted.filter(call =>
    [call.name, call.pluginId, call.text, JSON.stringify(call.args), JSON.stringify(call.result)]
      .concat(call.notices ?? [])
      .some(part => part !== undefined && pattern.test(part)),
  )
}

export function linesMatching(lines: readonly LogLine[], { text, faultsOnly }: Filter): readonly LogLine[] {
  const wanted = faultsOnly ? lines.filter(({ level }) => level === 'warn' || level === 'error') : lines
  const pattern = text && patternOf(text)
  return pattern ? wanted.filter(line => pattern.test(line.text)) : wanted
}

/** Of a long line: the part that was searched for, else both ends of an error, else the start. */
export function shownLine({ level, text }: LogLine, filter: Filter): LogLine & Clipped {
  const { length } = text
  const most = level === 'error' ? ERROR_LINE_CHARACTERS : LINE_CHARACTERS
  const match = filter.text && length > most ? text.search(patternOf(filter.text)) : 0
  if (match > most / 2)
    return { level, length, text: `…${startOf(endOf(text, length - match + LEAD), most)}` }
  return {
    level,
    length,
    text: level === 'error' ? clipMiddle(text, most, () => ' … ') : startOf(text, most),
  }
}
