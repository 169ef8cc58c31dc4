import { entry } from '../entry.js'

export const activityViewEntries = {
  OUTPUT_SHORTENED: entry<{ runId: string }>({
    message: ({ runId }) =>
      `Newer runs needed the room of ${runId}, so its long parts are cut, with … where something is missing. Offsets from before no longer hold: read from offset 0.`,
    fix: 'Read a long output before the next run ends, or have the program write it to a file.',
    example: { runId: 'run-3' },
  }),
}
