import { clipEnd } from '@oda/util/internal'

/** A description's text on one bounded line. Anything but text gives none. */
export function oneLine(text: unknown, length: number): string {
  if (typeof text !== 'string') return ''
  return clipEnd(
    text
      .trimStart()
      .slice(0, 4 * length)
      .replace(/\s+/g, ' ')
      .trimEnd(),
    length,
  )
}
