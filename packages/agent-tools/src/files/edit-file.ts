import type { Tool } from '@oda/protocol'
import * as z from 'zod'
import { CHANGES } from '../annotations.js'
import { counted, oneLine, textBlocks } from '../rendering.js'
import { type WiderRequest, widerArguments } from '../wider-access.js'
import { callOptions, encodingName, filePath, shownPath } from './arguments.js'
import type { Changing } from './changing.js'

const inputSchema = z.strictObject({
  path: filePath,
  oldString: z
    .string()
    .describe('The text to replace, exactly as in the file, indentation included. Not a pattern.'),
  newString: z.string().describe('What takes its place, literally. Empty deletes it.'),
  replaceAll: z.boolean().optional().describe('Replace every occurrence. Default: false.'),
  encoding: encodingName,
})
const chatInputSchema = inputSchema.extend(widerArguments)

const outputSchema = z.strictObject({
  path: shownPath,
  replacements: z.int(),
  line: z.int().describe('The line of the first replacement.'),
})

export function editFileTool(
  changing: Changing,
): Tool<z.infer<typeof inputSchema> & WiderRequest, z.infer<typeof outputSchema>> {
  return {
    name: 'edit_file',
    annotations: CHANGES,
    description:
      'Replace text in an existing file. oldString must occur exactly once unless replaceAll is set, so include enough of its surroundings. Write line breaks as \\n: the file keeps its encoding, and its line ends unless the edit changes nothing else. Several edits to one file may be made at the same time.',
    inputSchema: changing.canAsk ? chatInputSchema : inputSchema,
    outputSchema,
    execute: ({ path, encoding, access, reason, ...edit }, context) =>
      changing.perform(
        { toolName: 'edit_file', path, access, reason, shown: () => JSON.stringify(edit, null, 2) },
        context,
        files => files.editText(path, edit, context.signal, callOptions(context, encoding)),
      ),
    render: (_args, { path, replacements, line }) =>
      textBlocks(
        `Edited ${oneLine(path)}: ${counted(replacements, 'replacement')}, ${replacements > 1 ? 'the first ' : ''}at line ${line}.`,
      ),
  }
}
