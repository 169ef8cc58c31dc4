import type { Tool } from '@oda/protocol'
import type { Files } from '@oda/services'
import * as z from 'zod'
import { READS } from '../annotations.js'
import { oneLine } from '../rendering.js'
import { callOptions, selection, shownPath } from './arguments.js'
import { renderItems } from './listing.js'

const inputSchema = z.strictObject(selection)

const outputSchema = z.array(shownPath)

export function listFilesTool(files: Files): Tool<z.infer<typeof inputSchema>, string[]> {
  return {
    name: 'list_files',
    annotations: READS,
    description:
      'List the files under a folder, at every depth, as sorted paths that the other file tools accept. It leaves out .git, untracked files that .gitignore excludes and folders it may not read, and does not follow links to folders. The list is never cut: one that is too long is refused.',
    inputSchema,
    outputSchema,
    execute: async (args, context) => (await files.list(args, context.signal, callOptions(context))).items,
    render: (_args, paths) => renderItems(paths, '(no files found)', oneLine),
  }
}
