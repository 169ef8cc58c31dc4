export const EXIT_OK = 0
export const EXIT_FAILED = 1
export const EXIT_USAGE = 2

/** Takes a command's exit status. */
export type Finish = (status: number) => void

/** A mistake in how the command was called. It ends the command with `EXIT_USAGE`. */
export class UsageError extends Error {}
