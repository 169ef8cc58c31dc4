import type { CallRecord, LogLine, RunRecord } from '@oda/protocol'
import { shorten, shortenMiddle } from './shorten.js'

const KI = 1024
/** Characters that a lightened run keeps of each part. The printed lines have theirs at each end. */
const ROOM = {
  program: 32 * KI,
  text: 16 * KI,
  failure: 16 * KI,
  value: 8 * KI,
  lines: 8 * KI,
  calls: 48 * KI,
}
/** About the most that a lightened run takes. */
export const LIGHT_RUN = 160 * KI
const LINE_ROOM = 2 * KI
const CALL_PART_ROOM = 256
const CALL_ERROR_ROOM = 2 * KI
/** What a call record or a printed line costs to keep, in characters, apart from its text. */
export const ENTRY_COST = 64

/** Cuts each large part of an ended run, with a mark. It changes `run`, since a call that outlasts it still writes there. */
export function lightenRun(run: RunRecord): void {
  if (!run.end) return
  const { value, failure, logs } = run.end.outcome
  run.shortened = true
  run.program = shortenMiddle(run.program, ROOM.program)
  run.calls = lightCalls(run.calls)
  run.end = {
    ...run.end,
    text: shortenMiddle(run.end.text, ROOM.text),
    outcome: {
      ...run.end.outcome,
      ...(value !== undefined && { value: shorten(value, { left: ROOM.value }) }),
      ...(failure && { failure: { ...failure, message: shortenMiddle(failure.message, ROOM.failure) } }),
      logs: lightLines(logs),
    },
  }
}

export function lightCall(call: CallRecord): CallRecord {
  const light = { ...call }
  for (const part of ['args', 'result', 'meta'] as const) {
    const value = call[part]
    if (value !== undefined) light[part] = shorten(value, { left: CALL_PART_ROOM })
  }
  if (call.text)
    light.text = shortenMiddle(call.text, call.state === 'done' ? CALL_PART_ROOM : CALL_ERROR_ROOM)
  if (call.images) light.images = call.images.map(({ mimeType }) => ({ mimeType }))
  return light
}

/** Those that did not succeed have the first claim on the room. */
function lightCalls(calls: readonly CallRecord[]): CallRecord[] {
  const byClaim = calls.toSorted((a, b) => Number(a.state === 'done') - Number(b.state === 'done'))
  const sizeOf = (call: CallRecord): number => JSON.stringify(call).length
  if (fitting(calls, ROOM.calls, call => call, sizeOf).isAll) return [...calls]
  const kept = new Map(fitting(byClaim, ROOM.calls, lightCall, sizeOf).items.map(call => [call.callId, call]))
  return calls.flatMap(call => kept.get(call.callId) ?? [])
}

function lightLines(lines: readonly LogLine[]): LogLine[] {
  const take = (some: readonly LogLine[]): LogLine[] =>
    fitting(
      some,
      ROOM.lines,
      ({ level, text }) => ({ level, text: shortenMiddle(text, LINE_ROOM) }),
      ({ text }) => text.length + ENTRY_COST,
    ).items
  const first = take(lines)
  const last = take(lines.slice(Math.max(first.length, lines.length - ROOM.lines / ENTRY_COST)).reverse())
  const missing = lines.length - first.length - last.length
  const gap: LogLine[] = missing > 0 ? [{ level: 'warn', text: `… (${missing} lines are left out) …` }] : []
  return [...first, ...gap, ...last.reverse()]
}

/** The first of `all` that fit in `room` once each is cut. */
function fitting<T>(
  all: readonly T[],
  room: number,
  cut: (item: T) => T,
  sizeOf: (item: T) => number,
): { items: T[]; isAll: boolean } {
  const items: T[] = []
  let left = room
  for (const whole of all) {
    const item = cut(whole)
    left -= sizeOf(item)
    if (left < 0) break
    items.push(item)
  }
  return { items, isAll: items.length === all.length }
}
