import type { LogLevel } from '@oda/protocol'

/**
 * Printed lines travel on the child's own stdout, which keeps them in order with whatever else writes there.
 * A mark is this prefix and one character. Text outside any mark is plain output.
 */
export const MARK = '\0\x1e'

/** Each opens one printed line, which may hold line breaks. */
export const lineMarks = { log: 'l', info: 'i', warn: 'w', error: 'e', debug: 'd' } as const satisfies Record<
  LogLevel,
  string
>
/** Opens text that was written to `process.stderr`. */
export const STDERR_MARK = '2'
export const CLOSE_MARK = '.'
/** Stands for the prefix itself. */
export const LITERAL_MARK = '!'
/** Written to both streams: what comes before it on either is printed before what follows it on either. */
export const BARRIER_MARK = '|'
