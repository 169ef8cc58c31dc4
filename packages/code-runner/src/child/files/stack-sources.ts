import { fileURLToPath } from 'node:url'

/** A frame's file, or the file on the first line of a syntax error's stack. */
const PLACE =
  /^(?: {4}at (?:async )?(?:[^/\n]*? \()?)?((?:file:\/\/)?\/.+?\.[cm]?js(?:[?#]\S*?)?):\d+(?::\d+\)?)?$/gm
const MOST_FILES = 10

/** The JavaScript files in a stack: the name that each has there, and its path. */
export function filesInStack(stack: string): [name: string, file: string][] {
  const names = new Set([...stack.matchAll(PLACE)].flatMap(([, name]) => name ?? []))
  return [...names].slice(0, MOST_FILES).flatMap(name => {
    try {
      return [[name, name.startsWith('file:') ? fileURLToPath(name) : name]]
    } catch {
      // A program can put any text in a stack.
      return []
    }
  })
}
