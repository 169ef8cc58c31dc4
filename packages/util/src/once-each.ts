/** Each chat may have paths and rules of its own, so the warnings to remember have no natural end. */
const MOST_REMEMBERED = 1000

/** Many chats have the same settings, and so the same warnings. This passes each on once. */
export function onceEach(warn: (warning: string) => void): (warning: string) => void {
  const warned = new Set<string>()
  return warning => {
    if (warned.has(warning)) return
    if (warned.size === MOST_REMEMBERED) warned.clear()
    warned.add(warning)
    warn(warning)
  }
}
