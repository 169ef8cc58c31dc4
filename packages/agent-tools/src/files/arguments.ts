import * as z from 'zod'

export const filePath = z.string().describe('The file: relative to the workspace, or absolute.')

export const shownPath = z.string().describe('Relative to the workspace; absolute if outside it.')

/** How `list_files` and `search_files` choose files. */
export const selection = {
  path: z.string().optional().describe('A folder or one file. Default: the workspace.'),
  glob: z
    .string()
    .optional()
    .describe(
      'Only files that match, counted from path: "src/**/*.{ts,tsx}". Without a slash it matches file names at any depth: "*.md". A leading ! excludes.',
    ),
}
