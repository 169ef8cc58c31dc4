/** The words of anything thrown, from any realm. Never throws, even for a value that resists being read. */
export function messageOf(thrown: unknown): string {
  try {
    if (typeof thrown !== 'object' || thrown === null) return String(thrown)
    if ('message' in thrown && typeof thrown.message === 'string' && thrown.message) return thrown.message
    if ('stack' in thrown && 'name' in thrown && typeof thrown.name === 'string') return thrown.name
    return JSON.stringify(thrown) ?? 'an unrenderable value'
  } catch {
    return 'an unrenderable value'
  }
}
