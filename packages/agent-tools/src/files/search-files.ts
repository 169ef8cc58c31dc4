import type { Tool } from '@oda/protocol'
import type { Files, Match } from '@oda/services'
import * as z from 'zod'
import { oneLine, startOf } from '../rendering.js'
import { selection, shownPath } from './arguments.js'
import { itemsOf, renderItems } from './listing.js'

/** Enough for any line that a person wrote; minified code has lines of megabytes. */
const SHOWN_PER_LINE = 500

const inputSchema = z.strictObject({
  pattern: z
    .string()
    .describe(
      'A JavaScript regular expression without slashes, tried on each line: "warn|error", "fetch\\(".',
    ),
  ...selection,
  ignoreCase: z.boolean().optional().describe('Default: false.'),
})

const outputSchema = z.array(
  z.strictObject({
    path: shownPath,
    line: z.int().describe('Counted from 1.'),
    text: z.string().describe('The whole line, without its line end.'),
  }),
)

export function searchFilesTool(files: Files): Tool<z.infer<typeof inputSchema>, Match[]> {
  return {
    name: 'search_files',
    description:
      'Find the lines that match a regular expression, like grep, sorted by path and line. It searches the files that list_files gives, except binary ones. The matches are never cut: too many are refused.',
    inputSchema,
    outputSchema,
    execute: async (args, { signal }) => itemsOf(args, await files.search(args, signal)),
    render: (args, matches) => renderItems(args, matches, '(no matches)', lineOf),
  }
}

function lineOf({ path, line, text }: Match): string {
  const shown = text.length > SHOWN_PER_LINE ? `${startOf(text, SHOWN_PER_LINE)} [line truncated]` : text
  return `${oneLine(path)}:${line}: ${shown}`
}
