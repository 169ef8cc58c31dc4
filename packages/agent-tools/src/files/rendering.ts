import type { ContentBlock } from '@oda/protocol'
import type { Found } from '@oda/services'

/** How much of one result goes into the conversation. A program always gets the whole value. */
export const SHOWN_CHARACTERS = 100_000

const UNREADABLE_NAMED = 20

/** One block of text, from the parts that have any. */
export function textBlocks(...parts: (string | false | undefined)[]): ContentBlock[] {
  return [{ type: 'text', text: parts.filter(Boolean).join('\n') }]
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** The first `length` characters, or one fewer where that would split a pair. */
export function startOf(text: string, length: number): string {
  return text.slice(0, length).replace(/[\ud800-\udbff]$/, '')
}

/** Keeps the start and the end of a long text, and says how much is missing between them. */
export function shortened(text: string, length: number): string {
  if (text.length <= length) return text
  const start = startOf(text, length / 2)
  const end = text.slice(-length / 2).replace(/^[\udc00-\udfff]/, '')
  const missing = text.length - start.length - end.length
  return `${start}\n[truncated: ${missing} characters are not shown here; a program that calls this tool gets them]\n${end}`
}

/** A name with a line break or an escape in it must not pass for more lines of the result. */
export function oneLine(name: string): string {
  return /\p{Cc}/u.test(name) ? JSON.stringify(name) : name
}

/** The value of a listing is a bare array, so what it passed over is kept beside the call's arguments. */
const unreadableByCall = new WeakMap<object, string[]>()

export function itemsOf<Item>(args: object, { items, unreadable }: Found<Item>): Item[] {
  unreadableByCall.set(args, unreadable)
  return items
}

/** A line for each item, as far as they fit, and then all that the agent is not shown. */
export function renderItems<Item>(
  args: object,
  items: Item[],
  none: string,
  lineOf: (item: Item) => string,
): ContentBlock[] {
  const lines: string[] = []
  let characters = 0
  for (const item of items) {
    const line = lineOf(item)
    characters += line.length + 1
    if (characters > SHOWN_CHARACTERS) break
    lines.push(line)
  }
  const unreadable = unreadableByCall.get(args) ?? []
  const named = unreadable.slice(0, UNREADABLE_NAMED).map(oneLine).join(', ')
  return textBlocks(
    items.length === 0 ? none : lines.join('\n'),
    lines.length < items.length &&
      `[${lines.length} of ${items.length} results are shown. Narrow the call with path or glob, or make it from a program, which gets them all.]`,
    unreadable.length > 0 &&
      `[No permission to read ${counted(unreadable.length, 'path')}, such as: ${named}]`,
  )
}
