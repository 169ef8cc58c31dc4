const MiB = 1024 * 1024

export interface FileLimits {
  /** The most bytes that one read, write or edit holds in memory. */
  readonly fileBytes: number
  /** The most paths or matches in one result. */
  readonly results: number
  /** The most characters in one result. */
  readonly resultCharacters: number
  /** How many folders deep a listing goes. Each level holds a descriptor open. */
  readonly depth: number
  /** How long one pattern may take on one line or path. */
  readonly matchMs: number
  /** How long a whole listing, search or large edit may take. */
  readonly jobMs: number
}

export const defaultFileLimits: FileLimits = {
  fileBytes: 64 * MiB,
  results: 200_000,
  resultCharacters: 32 * MiB,
  depth: 200,
  matchMs: 2000,
  jobMs: 120_000,
}

/** Large files are read in pieces of this many bytes. A multiple of four, so that each starts on a code unit. */
export const CHUNK_BYTES = MiB
