/** The child's one argument, as JSON. Its watch gets the same. */
export interface ChildSettings {
  readonly syncMs: number
  readonly halvesMiB: number
  /** Whether the host's catalog has been replaced. */
  readonly asksForWords: boolean
  readonly hostPid: number
}

/** The child reads this one as a stream. */
export const FROM_HOST = 3
/** The child blocks on this one: to write any frame, and to read the answer that it waits for. */
export const TO_HOST = 4

/** The watch's last words, on stderr. */
export const PASSED_LIMIT = 'oda: passed limits.halvesMiB'
