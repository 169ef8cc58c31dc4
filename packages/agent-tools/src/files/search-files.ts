import type { Tool } from '@oda/protocol'
import type { Files, Match } from '@oda/services'
import { clipEnd } from '@oda/util/internal'
import * as z from 'zod'
import { READS } from '../annotations.js'
import { oneLine } from '../rendering.js'
import { callOptions, encodingName, selection, shownPath } from './arguments.js'
import { renderItems } from './listing.js'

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
  encoding: encodingName,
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
    annotations: READS,
    description:
      'Find the lines that match a regular expression, like grep, sorted by path and line. It searches the files that list_files gives, except binary ones. The matches are never cut: too many are refused.',
    inputSchema,
    outputSchema,
    execute: async ({ encoding, ...search }, context) =>
      (await files.search(search, context.signal, callOptions(context, encoding))).items,
    render: (_args, matches) => renderItems(matches, '(no matches)', lineOf),
  }
}

function lineOf({ path, line, text }: Match): string {
  const shown = clipEnd(text, SHOWN_PER_LINE, () => ' [line truncated]')
  return `${oneLine(path)}:${line}: ${shown}`
}
