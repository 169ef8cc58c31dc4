import { distance } from 'fastest-levenshtein'

/** No real name is longer, and comparing takes time in proportion to the length. */
const LONGEST_NAME = 256

const fold = (name: string): string => name.toLowerCase().replace(/[-_. ]/g, '')

/** The candidate that `name` is most likely a slip for, if any is close enough to suggest. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined
  const wanted = fold(name)
  const allowed = wanted.length <= 3 ? 1 : Math.max(2, Math.floor(wanted.length / 3))
  let nearest: string | undefined
  let least = Number.POSITIVE_INFINITY
  for (const candidate of candidates) {
    const known = fold(candidate)
    const edits = distance(wanted, known)
    if (edits < least && (edits <= allowed || sharesAnEnd(wanted, known))) {
      nearest = candidate
      least = edits
    }
  }
  return nearest
}

/** `read` for `read_file`, or `create_issue` for `github.create_issue`. */
function sharesAnEnd(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a]
  return short.length >= 4 && (long.startsWith(short) || long.endsWith(short))
}
