import { endOf, startOf } from '@oda/util/internal'

export interface Cut {
  /** The first character that is left out. */
  readonly from: number
  /** The first character of the tail. */
  readonly to: number
  readonly length: number
}

const HEAD_SHARE = 2 / 3

/**
 * At most `limit` characters: the head, a note on a line of its own, and the tail. The head gives up room so that the
 * last `keptTail` characters stay. No surrogate pair is split.
 */
export function cutMiddle(text: string, limit: number, note: (cut: Cut) => string, keptTail = 0): string {
  const { length } = text
  if (length <= limit) return text
  const room = limit - `\n${note({ from: length, to: length, length })}\n`.length
  if (room < 0) return startOf(note({ from: 0, to: length, length }), limit)
  const headRoom = Math.max(Math.min(Math.floor(room * HEAD_SHARE), room - keptTail), 0)
  const [head, tail] = [startOf(text, headRoom), endOf(text, room - headRoom)]
  return `${head}\n${note({ from: head.length, to: length - tail.length, length })}\n${tail}`
}
