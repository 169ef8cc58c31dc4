/** For a message about an argument that should have been a string. */
export function textOf(given: unknown): string {
  return typeof given === 'string' ? given : `<${given === null ? 'null' : typeof given}>`
}
