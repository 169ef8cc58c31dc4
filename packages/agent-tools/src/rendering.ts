import type { ContentBlock } from '@oda/protocol'
import { clipMiddle } from '@oda/util/internal'

/** How much of one result goes into the conversation. A program always gets the whole value. */
export const SHOWN_CHARACTERS = 100_000

/** One block of text, from the parts that have any. */
export function textBlocks(...parts: (string | false | undefined)[]): ContentBlock[] {
  return [{ type: 'text', text: parts.filter(Boolean).join('\n') }]
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** Keeps the start and the end of a long text, and says how much is missing between them. */
export function shortened(text: string, length: number): string {
  return clipMiddle(
    text,
    length,
    missing =>
      `\n[truncated: ${missing} characters are not shown here; a program that calls this tool gets them]\n`,
  )
}

/** A name with a line break or an escape in it must not pass for more lines of the result. */
export function oneLine(name: string): string {
  return /\p{Cc}/u.test(name) ? JSON.stringify(name) : name
}
