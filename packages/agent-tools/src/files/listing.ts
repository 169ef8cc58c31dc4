import type { ContentBlock } from '@oda/protocol'
import type { Found } from '@oda/services'
import { counted, oneLine, SHOWN_CHARACTERS, textBlocks } from '../rendering.js'

const UNREADABLE_NAMED = 20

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
