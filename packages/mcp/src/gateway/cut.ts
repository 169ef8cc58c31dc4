export interface Cut {
  /** The first character that is left out. */
  readonly from: number
  /** The first character of the tail. */
  readonly to: number
  readonly length: number
}

const HEAD_SHARE = 2 / 3

const splitsPair = (text: string, index: number): boolean => (text.codePointAt(index - 1) ?? 0) > 0xffff

/** At most `limit` characters: the head, a note on a line of its own, and the tail. No surrogate pair is split. */
export function cutMiddle(text: string, limit: number, note: (cut: Cut) => string): string {
  const { length } = text
  if (length <= limit) return text
  const room = limit - `\n${note({ from: length, to: length, length })}\n`.length
  if (room < 0) return note({ from: 0, to: length, length }).slice(0, Math.max(limit, 0))
  const head = Math.floor(room * HEAD_SHARE)
  const tail = length - (room - head)
  const from = splitsPair(text, head) ? head - 1 : head
  const to = splitsPair(text, tail) ? tail + 1 : tail
  return `${text.slice(0, from)}\n${note({ from, to, length })}\n${text.slice(to)}`
}
