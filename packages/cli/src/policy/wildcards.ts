// Comparisons between patterns in which `*` is any text and nothing else is special.

/** Whether everything that `narrow` matches is matched by `wide`. */
export function covers(wide: string, narrow: string): boolean {
  return afterPrefix(wide, narrow).some(rest => /^\**$/.test(rest))
}

/** The patterns for what must follow `prefix` in a name that matches `pattern`. */
export function afterPrefix(pattern: string, prefix: string): string[] {
  function after(rest: string, character: string): string[] {
    if (rest.startsWith('*')) return [rest, ...after(rest.slice(1), character)]
    return rest.startsWith(character) ? [rest.slice(1)] : []
  }
  return prefix
    .split('')
    .reduce((rests, character) => [...new Set(rests.flatMap(rest => after(rest, character)))], [pattern])
}

/** A pattern for names that match both, as `get*_all` for `get*` and `*_all`. Undefined if no name does. */
export function matchingBoth(one: string, other: string): string | undefined {
  if (covers(one, other)) return other
  if (covers(other, one)) return one
  const [[headA = '', ...a], [headB = '', ...b]] = [one.split('*'), other.split('*')]
  const [tailA, tailB] = [a.pop(), b.pop()]
  if (tailA === undefined || tailB === undefined) return undefined
  const longer = (x: string, y: string): string => (x.length > y.length ? x : y)
  const both = [longer(headA, headB), ...a, ...b, longer(tailA, tailB)].join('*')
  return covers(one, both) && covers(other, both) ? both : undefined
}
