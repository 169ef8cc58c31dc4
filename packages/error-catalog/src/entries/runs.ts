import { entry } from '../entry.js'

export const runEntries = {
  RUN_FAILED: entry<{ kind: string; message: string }>({
    message: ({ kind, message }) => `code run failed (${kind}): ${message}`,
    fix: 'Read the detail, check what the completed calls already did, and adjust the program.',
    example: { kind: 'timeout', message: 'execution deadline reached (120000ms)' },
  }),
}
