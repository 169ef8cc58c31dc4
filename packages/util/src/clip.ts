/** Makes the text that stands in for the `missing` characters. */
type Mark = (missing: number) => string

const splitsPair = (text: string, index: number): boolean => (text.codePointAt(index - 1) ?? 0) > 0xffff

/** The first `length` characters, or one fewer where that would split a surrogate pair. */
export function startOf(text: string, length: number): string {
  const end = Math.max(Math.floor(length), 0)
  return text.slice(0, splitsPair(text, end) ? end - 1 : end)
}

/** The last `length` characters, or one fewer where that would split a surrogate pair. */
export function endOf(text: string, length: number): string {
  const start = Math.max(text.length - Math.floor(length), 0)
  return text.slice(splitsPair(text, start) ? start + 1 : start)
}

/** `text` if it has at most `length` characters, else that much of its start and then the mark. */
export function clipEnd(text: string, length: number, mark: Mark = () => '…'): string {
  return clipMiddle(text, length, mark, 1)
}

/** `text` if it has at most `length` characters, else that much of its start and end, with the mark between them. */
export function clipMiddle(text: string, length: number, mark: Mark, startShare = 0.5): string {
  if (text.length <= length) return text
  const startLength = Math.ceil(length * startShare)
  const [start, end] = [startOf(text, startLength), endOf(text, length - startLength)]
  return `${start}${mark(text.length - start.length - end.length)}${end}`
}
