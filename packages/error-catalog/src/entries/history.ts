import { entry } from '../entry.js'

export const historyEntries = {
  HISTORY_NOT_WRITTEN: entry<{ problem: string }>({
    message: ({ problem }) =>
      `the history cannot be written, so work goes on without a record until it can: ${problem}`,
    fix: 'Free some space, or make the folder writable. `"history": false` turns the record off.',
    example: { problem: 'ENOSPC: no space left on device, write' },
  }),
  HISTORY_STORE_LATE: entry<{ ms: number }>({
    message: ({ ms }) =>
      `the history's store did not answer within ${ms} ms, so work goes on without waiting for it, and the record may have gaps`,
    fix: "Make the store's `append` quicker, or let it fail.",
    example: { ms: 2000 },
  }),
  HISTORY_NOT_PRUNED: entry<{ problem: string }>({
    message: ({ problem }) => `old history could not be removed: ${problem}`,
    fix: 'Make the folder that it names yours, or remove it.',
    example: { problem: 'EACCES: permission denied' },
  }),
  HISTORY_LINE_DAMAGED: entry<{ path: string }>({
    message: ({ path }) => `a line in ${path} is unfinished or damaged, and was left out`,
    fix: 'Nothing: Oda was killed or the disk was full as it wrote that line. The other lines are whole.',
    example: { path: '/home/me/.local/state/oda/history/2027-01-01T08-00-00.000Z/index.jsonl' },
  }),
  HISTORY_NEWER: entry<{ path: string; version: number }>({
    message: ({ path, version }) =>
      `lines in ${path} have format version ${version}, and were left out. A newer Oda reads them`,
    fix: 'Update Oda.',
    example: { path: '/home/me/.local/state/oda/history/2027-01-01T08-00-00.000Z/index.jsonl', version: 2 },
  }),
  HISTORY_UNREADABLE: entry<{ problem: string }>({
    message: ({ problem }) => `the history cannot be read: ${problem}`,
    fix: 'Run the command as the user that Oda runs as, and not from one of its programs or tools.',
    example: { problem: 'EACCES: permission denied' },
  }),
  HISTORY_OFF: entry<{ path: string }>({
    message: ({ path }) =>
      `${path} has "history": false, so work that is done under that config is not on record`,
    fix: 'Take the key out of the config, and restart Oda.',
    example: { path: '/home/me/.config/oda/config.json' },
  }),
  HISTORY_CLEAR_FILTERED: entry<{ flag: string }>({
    message: ({ flag }) =>
      `oda history clear removes the whole record, so it takes no --${flag}. Nothing was removed`,
    fix: 'Leave the filter out to remove everything, or lower `history.days` in the config.',
    example: { flag: 'until' },
  }),
  HISTORY_ITEM_UNKNOWN: entry<{ id: string }>({
    message: ({ id }) =>
      `nothing with the id ${JSON.stringify(id)} is on record. It may have been removed for its age or for room; oda history lists the ids`,
    fix: 'Copy a whole id from the list.',
    example: { id: '3f9a1c27b0de-4' },
  }),
}
