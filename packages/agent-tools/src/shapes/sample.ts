/** So many parts of one value are looked at, which bounds the time that a result of any size takes. */
export const MOST_PARTS = 2000
const SAMPLE = 50

/** All of a short list, and of a long one some members that are spread over its length, the first and last among them. */
export function sampleOf<T>(members: readonly T[]): readonly T[] {
  if (members.length <= SAMPLE) return members
  const step = (members.length - 1) / (SAMPLE - 1)
  return Array.from({ length: SAMPLE }, (_, n) => members[Math.round(n * step)] as T)
}
