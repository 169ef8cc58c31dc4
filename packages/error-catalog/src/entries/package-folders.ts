import { entry } from '../entry.js'

export const packageFolderEntries = {
  SAVED_FILE_UNREADABLE: entry<{ path: string; problem: string }>({
    message: ({ path, problem }) => `cannot read ${path}: ${problem}.`,
    fix: 'Name a text file that you can read.',
    example: { path: 'notes/host.js', problem: 'it is not a regular file' },
  }),
  SAVED_FILE_INVALID: entry<{ problems: string }>({
    message: ({ problems }) => problems,
    fix: 'Correct the file at each listed line and column.',
    example: { problems: 'notes/oda-package.json:3:3: not valid JSON: comma expected' },
  }),
  PACKAGE_FOLDER_INCOMPLETE: entry<{ folder: string; missing: string }>({
    message: ({ folder, missing }) =>
      `${folder} is not a package folder: it has no ${missing}. "oda package new" makes one.`,
    fix: 'A package folder holds oda-package.json, and host.js, browser.js or both.',
    example: { folder: 'notes', missing: 'oda-package.json' },
  }),
  PACKAGE_FOLDER_UNWRITABLE: entry<{ folder: string; problem: string }>({
    message: ({ folder, problem }) =>
      `cannot save a package to ${folder}: ${problem}. Name a new or empty folder.`,
    fix: 'Save it to a new or empty folder.',
    example: { folder: 'notes', problem: 'it is not empty' },
  }),
}
