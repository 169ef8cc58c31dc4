import type { Tool } from '@oda/protocol'
import * as z from 'zod'
import { CHANGES } from '../annotations.js'
import { counted, oneLine, textBlocks } from '../rendering.js'
import { type WiderRequest, widerArguments } from '../wider-access.js'
import { callOptions, encodingName, filePath, shownPath } from './arguments.js'
import type { Changing } from './changing.js'

const inputSchema = z.strictObject({
  path: filePath,
  content: z.string().describe('The whole new text. It is stored exactly, by default as UTF-8.'),
  encoding: encodingName,
})
const chatInputSchema = inputSchema.extend(widerArguments)

const outputSchema = z.strictObject({
  path: shownPath,
  operation: z.enum(['create', 'update']),
  bytes: z.int().describe('The new size of the file.'),
})

export function writeFileTool(
  changing: Changing,
): Tool<z.infer<typeof inputSchema> & WiderRequest, z.infer<typeof outputSchema>> {
  return {
    name: 'write_file',
    annotations: CHANGES,
    description:
      "Create a text file, or replace all of one, in a single step. Missing folders are created. To change part of a file use edit_file. The chat's access mode decides where files may be changed.",
    inputSchema: changing.canAsk ? chatInputSchema : inputSchema,
    outputSchema,
    execute: ({ path, content, encoding, access, reason }, context) =>
      changing.perform(
        { toolName: 'write_file', path, access, reason, shown: () => content },
        context,
        files => files.writeText(path, content, context.signal, callOptions(context, encoding)),
      ),
    render: (_args, { path, operation, bytes }) =>
      textBlocks(
        `${operation === 'create' ? 'Created' : 'Updated'} ${oneLine(path)} (${counted(bytes, 'byte')}).`,
      ),
  }
}
