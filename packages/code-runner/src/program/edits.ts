/** Puts `text` in place of `start` to `end`. A failure inside `text` is blamed on `origin`, or on nothing if null. */
export interface Edit {
  readonly start: number
  readonly end: number
  readonly text: string
  readonly origin: number | null
}

export function replace(start: number, end: number, text: string): Edit {
  return { start, end, text, origin: start }
}

export function insert(at: number, text: string, origin: number | null = null): Edit {
  return { start: at, end: at, text, origin }
}

/** Edits never overlap. Insertions at one place keep their order, ahead of a replacement that starts there. */
export function inOrder(edits: readonly Edit[]): Edit[] {
  return edits.toSorted((a, b) => a.start - b.start || a.end - b.end)
}

export function applyEdits(text: string, ordered: readonly Edit[]): string {
  let result = ''
  let done = 0
  for (const edit of ordered) {
    result += text.slice(done, edit.start) + edit.text
    done = edit.end
  }
  return result + text.slice(done)
}

/** Where `offset` in the edited text was before the edits. */
export function offsetBefore(ordered: readonly Edit[], offset: number): number | null {
  let growth = 0
  for (const { start, end, text, origin } of ordered) {
    if (offset < start + growth) break
    if (offset < start + growth + text.length) return origin
    growth += text.length - (end - start)
  }
  return offset - growth
}
