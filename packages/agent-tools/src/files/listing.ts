import type { ContentBlock } from '@oda/protocol'
import { SHOWN_CHARACTERS, textBlocks } from '../rendering.js'

/** A line for each item, as far as they fit, and then how many did not. */
export function renderItems<Item>(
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
  return textBlocks(
    items.length === 0 ? none : lines.join('\n'),
    lines.length < items.length &&
      `[${lines.length} of ${items.length} results are shown. Narrow the call with path or glob, or make it from a program, which gets them all.]`,
  )
}
