import type { ToolContext } from '@oda/protocol'
import type { FileCallOptions } from '@oda/services'
import * as z from 'zod'

export const filePath = z.string().describe('The file: relative to the workspace, or absolute.')

export const shownPath = z.string().describe('Relative to the workspace; absolute if outside it.')

export const encodingName = z
  .string()
  .optional()
  .describe('If not UTF-8: "shift_jis", "windows-1251", "utf-16"…')

export function callOptions(context: ToolContext, encoding?: string): FileCallOptions {
  return { encoding, notice: context.notice }
}

/** How `list_files` and `search_files` choose files. */
export const selection = {
  path: z.string().optional().describe('A folder or one file. Default: the workspace.'),
  glob: z
    .string()
    .optional()
    .describe(
      'Only files that match, counted from path: "src/**/*.{ts,tsx}". Without a slash it matches file names at any depth: "*.md". A leading ! excludes.',
    ),
  includeIgnored: z.boolean().optional().describe('Also what .gitignore excludes. Default: false.'),
}
