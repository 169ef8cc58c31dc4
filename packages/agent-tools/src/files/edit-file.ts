import type { Tool } from '@oda/protocol'
import type { Files } from '@oda/services'
import * as z from 'zod'
import { CHANGES } from '../annotations.js'
import { counted, oneLine, textBlocks } from '../rendering.js'
import { callOptions, encodingName, filePath, shownPath } from './arguments.js'

const inputSchema = z.strictObject({
  path: filePath,
  oldString: z
    .string()
    .describe('The text to replace, exactly as in the file, indentation included. Not a pattern.'),
  newString: z.string().describe('What takes its place, literally. Empty deletes it.'),
  replaceAll: z.boolean().optional().describe('Replace every occurrence. Default: false.'),
  encoding: encodingName,
})

const outputSchema = z.strictObject({
  path: shownPath,
  replacements: z.int(),
  line: z.int().describe('The line of the first replacement.'),
})

export function editFileTool(files: Files): Tool<z.infer<typeof inputSchema>, z.infer<typeof outputSchema>> {
  return {
    name: 'edit_file',
    annotations: CHANGES,
    description:
      'Replace text in an existing file. oldString must occur exactly once unless replaceAll is set, so include enough of its surroundings. Write line breaks as \\n: the file keeps its encoding, and its line ends unless the edit changes nothing else. Several edits to one file may be made at the same time.',
    inputSchema,
    outputSchema,
    execute: ({ path, encoding, ...edit }, context) =>
      files.editText(path, edit, context.signal, callOptions(context, encoding)),
    render: (_args, { path, replacements, line }) =>
      textBlocks(
        `Edited ${oneLine(path)}: ${counted(replacements, 'replacement')}, ${replacements > 1 ? 'the first ' : ''}at line ${line}.`,
      ),
  }
}
