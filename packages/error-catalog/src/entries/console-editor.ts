import { entry } from '../entry.js'

export const editorViewEntries = {
  EDITOR_BUDGET_INVALID: entry<{ mostSeconds: number }>({
    message: ({ mostSeconds }) =>
      `The time budget must be a number of seconds above 0 and at most ${mostSeconds}, which is the limit "maxTimeoutMs".`,
    fix: 'Enter a smaller budget, leave it empty for the default, or raise `limits.maxTimeoutMs`.',
    example: { mostSeconds: 600 },
  }),
  DRAFT_TOO_LONG: entry<{ most: number }>({
    message: ({ most }) => `it is longer than ${most.toLocaleString('en')} characters. Keep it in a file.`,
    fix: 'Keep the program in a file, and run it with `oda run`.',
    example: { most: 1_000_000 },
  }),
  DRAFT_FOLDER_UNUSABLE: entry<{ folder: string; problem: string }>({
    message: ({ folder, problem }) =>
      `the folder ${folder} cannot be used (${problem}). Make it writable, or free some space.`,
    fix: 'Make the state folder writable, or free some space. The page tries again by itself.',
    example: { folder: 'drafts', problem: 'ENOSPC' },
  }),
  DRAFT_UNREADABLE: entry<{ path: string }>({
    message: ({ path }) =>
      `The draft in ${path} is damaged or comes from a newer Oda, so it is not listed. Update Oda, or move the file away.`,
    fix: 'Update Oda, or move the file away.',
    example: { path: 'draft.json' },
  }),
}
