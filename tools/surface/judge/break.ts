/** Which way a value travels: `in` is supplied by a user's program, and `out` is handed to it. */
export type Flow = 'in' | 'out'

export const opposite = (flow: Flow): Flow => (flow === 'in' ? 'out' : 'in')

export interface Break {
  /** The way from the thing compared to the change, such as `(options).limits`. */
  readonly path: string
  /** One object for one change, however many ways lead to it. */
  readonly change: { readonly text: string }
}

export const broken = (text: string, path = ''): Break[] => [{ path, change: { text } }]

export const under = (step: string, breaks: readonly Break[]): Break[] =>
  distinct(breaks).map(({ path, change }) => ({ path: step + path, change }))

/** Keeps the shortest way to each change. */
export function distinct(breaks: readonly Break[]): Break[] {
  const shortest = new Map<Break['change'], Break>()
  for (const each of breaks)
    if (each.path.length < (shortest.get(each.change)?.path.length ?? Infinity))
      shortest.set(each.change, each)
  return [...shortest.values()]
}

/** A member or parameter that is not there is `undefined`. */
export type Presence = 'required' | 'optional' | undefined

export function presenceBreaks(before: Presence, after: Presence, flow: Flow): Break[] {
  if (before && !after) return broken('was removed')
  if (flow === 'in' && after === 'required' && before !== 'required')
    return broken(before ? 'is now required' : 'is new and required')
  return flow === 'out' && before === 'required' && after === 'optional' ? broken('may now be missing') : []
}

export interface Alternatives<Kind> {
  compare(before: Kind, after: Kind): Break[]
  /** A literal's family is its primitive type, and all objects with members are one. Anything else has none. */
  familyOf(alternative: Kind): string | undefined
  show(alternative: Kind): string
}

/**
 * Compares two unions. Every alternative must stay. An input may gain any, and an output only more of what it had:
 * another error code or kind of event is an addition, but a `string` that may now be `null` is not.
 */
export function unionBreaks<Kind>(
  before: readonly Kind[],
  after: readonly Kind[],
  flow: Flow,
  kinds: Alternatives<Kind>,
): Break[] {
  const [onlyBefore, onlyAfter] = [before, after].map(each => (each.length === 1 ? each[0] : undefined))
  if (onlyBefore !== undefined && onlyAfter !== undefined) return kinds.compare(onlyBefore, onlyAfter)

  const added = new Set(after.filter(now => !before.includes(now)))
  const lost = before.filter((was, index) => {
    if (after.includes(was)) return false
    const fits = (now: Kind): boolean => kinds.compare(was, now).length === 0
    // Most unions have not changed, and comparing each alternative with every other is slow.
    const inPlace = before.length === after.length ? after.slice(index, index + 1).filter(fits) : []
    const kept = inPlace.length > 0 ? inPlace : after.filter(fits)
    for (const now of kept) added.delete(now)
    return kept.length === 0
  })
  const breaks = lost.flatMap(was => {
    const changed = [...added].filter(
      now => kinds.familyOf(was) === 'object' && kinds.familyOf(now) === 'object',
    )
    const [closest] = changed.map(now => kinds.compare(was, now)).toSorted((a, b) => a.length - b.length)
    return closest ?? broken(`can no longer be ${kinds.show(was)}`)
  })
  if (flow === 'in') return breaks
  const families = new Set(before.map(was => kinds.familyOf(was)))
  // One object that becomes a choice of objects has lost members that its readers relied on.
  if (before.filter(was => kinds.familyOf(was) === 'object').length < 2) families.delete('object')
  const strangers = [...added].filter(now => {
    const family = kinds.familyOf(now)
    return family === undefined || !(families.has(family) || (family === 'object' && lost.length > 0))
  })
  return [...breaks, ...strangers.flatMap(now => broken(`may now be ${kinds.show(now)}`))]
}
