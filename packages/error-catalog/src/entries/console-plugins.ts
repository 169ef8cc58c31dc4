import { entry, fixedEntry } from '../entry.js'

export const pluginsViewEntries = {
  SAVE_FOLDER_BLANK: fixedEntry(
    "The folder's name, or a part of it, is blank or has a control character. Name a folder, such as tools/my-package.",
    'Name a new or empty folder.',
  ),
  SAVE_FOLDER_NEEDS_SHELL: entry<{ typed: string }>({
    message: ({ typed }) =>
      `Only a shell could tell which folder ${typed} is. Write its path out, without quotes, or begin with ~/ for your home folder. If that is its very name, put ./ before it.`,
    fix: 'Write the path out.',
    example: { typed: '~ada/notes' },
  }),
  KEEP_NOT_OFFERED: fixedEntry(
    'The app that serves this console does not keep packages. Save it to a folder instead.',
    'Give `startConsole` a `keepPackage` option.',
  ),
  KEEP_NOT_RUNNING: entry<{ packageId: string }>({
    message: ({ packageId }) =>
      `Only a running version can be kept, and "${packageId}" is not running. Start it first.`,
    fix: 'Start the version, and press Keep again.',
    example: { packageId: 'pkg-2' },
  }),
  KEEP_WITHIN_REACH: entry<{ folder: string; gap: string | undefined }>({
    message: ({ folder, gap }) =>
      `Not kept: a program could change ${folder}, and a kept package starts with no question. ${gap === undefined ? 'It is a link to another place. Make it a real folder.' : `Use a workspace that does not hold it. The sandbox says: ${gap}`}`,
    fix: "Keep Oda's config folder out of the workspace, or use bubblewrap.",
    example: { folder: '/home/ada/.config/oda/packages', gap: undefined },
  }),
  KEEP_UNWRITABLE: entry<{ folder: string; problem: string }>({
    message: ({ folder, problem }) =>
      `Not kept: cannot write in ${folder}: ${problem}. Make it a folder that you can write.`,
    fix: "Make Oda's config folder writable.",
    example: { folder: '/home/ada/.config/oda/packages', problem: 'no space left on device' },
  }),
  KEPT_PACKAGE_FAILED: entry<{ folder: string; problem: string; config: string }>({
    message: ({ folder, problem, config }) =>
      `the package in ${folder} did not start: ${problem}\nOda goes on without it. Mend it, or take it out of "packages" in ${config}.`,
    fix: 'Mend the package and restart Oda, or take it out of the config.',
    example: { folder: 'notes', problem: 'rows is not defined', config: 'config.json' },
  }),
  KEPT_PACKAGE_SLOW: entry<{ folder: string; seconds: number }>({
    message: ({ folder, seconds }) =>
      `the package in ${folder} did not start within ${seconds} seconds. Oda goes on, and has its tools once it does. Check that its body and apply do not wait for ever.`,
    fix: 'Let the body and apply return, and do long work in the background.',
    example: { folder: 'notes', seconds: 10 },
  }),
  KEPT_PACKAGE_SET_ASIDE: entry<{ kept: string; folder: string }>({
    message: ({ kept, folder }) => `--package ${folder} starts in place of its kept copy, ${kept}.`,
    fix: 'Leave the flag out to start the kept copy.',
    example: { kept: '/home/ada/.config/oda/packages/notes', folder: 'notes' },
  }),
  PACKAGE_PLACE_GUARDED: entry<{ folder: string; guarded: string; problem: string }>({
    message: ({ folder, guarded, problem }) =>
      `${guarded} is read-only to runs and tools, so that none can put a package in ${folder} for the config to start. That folder could not be made: ${problem}`,
    fix: 'Put the package back or take it out of the config, and restart Oda.',
    example: { folder: '/work/tools/notes', guarded: '/work/tools', problem: 'ENOTDIR: not a directory' },
  }),
  PACKAGE_PLACE_HELD: entry<{ folder: string }>({
    message: ({ folder }) =>
      `made the empty folder ${folder}, so that no program can put a package there for the config to start.`,
    fix: 'Put the package back, or take it out of the config and delete the folder.',
    example: { folder: 'tools/notes' },
  }),
}
