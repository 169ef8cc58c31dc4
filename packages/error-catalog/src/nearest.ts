import { distance } from 'fastest-levenshtein'

/** No real name is longer, and comparing takes time in proportion to the length. */
const LONGEST_NAME = 256
/** A name this near is suggested even if another has the same words. */
const SURE_EDITS = 2

const fold = (name: string): string => name.toLowerCase().replace(/[-_. ]/g, '')

/** The candidate that `name` is most likely a slip for, if any is close enough to suggest. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined
  const namespace = name.slice(0, name.lastIndexOf('.') + 1)
  const wanted = fold(name)
  const thing = thingRead(name)
  let nearest: string | undefined
  let reader: string | undefined
  let least = Number.POSITIVE_INFINITY
  for (const candidate of candidates) {
    const known = fold(candidate)
    // A namespace that both share is no sign of a slip: `github.get_issue` is not near `github.create_issue`.
    const length = wanted.length - (candidate.startsWith(namespace) ? fold(namespace).length : 0)
    const allowed = wanted.length <= 3 ? 1 : Math.max(2, Math.floor(length / 3))
    const edits = distance(wanted, known)
    if (edits < least && (edits <= allowed || sharesAnEnd(wanted, known))) {
      nearest = candidate
      least = edits
    }
    if (thing !== undefined) reader ??= thingRead(candidate) === thing ? candidate : undefined
  }
  return least > SURE_EDITS && reader ? reader : nearest
}

/** `issue` for both `get_issue` and `issue_read`. Nothing for a name that has no such verb. */
function thingRead(name: string): string | undefined {
  const rest = name.replace(/(?<![a-z])(?:get|read|fetch|retrieve)(?![a-z])/, '')
  return rest === name ? undefined : fold(rest)
}

/** `read` for `read_file`, or `create_issue` for `github.create_issue`. */
function sharesAnEnd(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a]
  return short.length >= 4 && (long.startsWith(short) || long.endsWith(short))
}
