import { clipMiddle } from '@oda/util/internal'

/** `text`, with a count in place of its middle if it has more than `length` characters. */
export function shorten(text: string, length: number): string {
  return clipMiddle(text, length, missing => ` … (${missing} more characters) … `, 0.75)
}
