/** A quoted value may span lines. An unquoted one ends at a comment. */
const ASSIGNMENT =
  /^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*=[ \t]*(?:"([^"]*)"|'([^']*)'|`([^`]*)`|([^#\n]*))/gm

/**
 * The variables of a `.env` file. Node's `parseEnv` has the same grammar, but loses a variable after an indented
 * comment or a line of spaces (Node 20), or after `NAME= ` (Node 24).
 */
export function parseEnvFile(text: string): Record<string, string> {
  const assignments = [...text.replace(/\r\n?/g, '\n').matchAll(ASSIGNMENT)]
  return Object.fromEntries(
    assignments.map(([, name = '', double, single, backquoted, bare = '']) => [
      name,
      double?.replaceAll('\\n', '\n') ?? single ?? backquoted ?? bare.trim(),
    ]),
  )
}
