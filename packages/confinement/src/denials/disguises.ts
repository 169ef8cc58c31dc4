import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'

// Denied writes that a program reports as something else.

/** Node's recursive `mkdir` says this of a read-only file system. It is false wherever the parent exists. */
const NO_SUCH_PARENT = /\bENOENT: no such file or directory, mkdir '(.+)'/
/** Git drops the cause when it pushes to a repository on this computer, and names that on a later line. */
const NOT_UNPACKED = /unable to create temporary object directory/
const NOT_PUSHED = /failed to push some refs to '(?:file:\/\/)?([./].*)'/

export const DISGUISED = [NO_SUCH_PARENT, NOT_UNPACKED, NOT_PUSHED].map(({ source }) => source).join('|')

/** The folder that `line` says could not be made, if the reason that it gives is untrue. */
export function folderNotMade(
  line: string,
  cwd: string,
  isUnreadable?: (path: string) => boolean,
): string | undefined {
  const named = NO_SUCH_PARENT.exec(line)?.[1]
  const path = named && resolve(cwd, named)
  return path && (isUnreadable?.(path) || (existsSync(dirname(path)) && !existsSync(path))) ? path : undefined
}

/** The object folders of the local repositories that `lines` say a push could not write. */
export function objectsNotPushed(lines: readonly string[], cwd: string): string[] {
  if (!lines.some(line => NOT_UNPACKED.test(line))) return []
  return lines.flatMap(line => NOT_PUSHED.exec(line)?.[1] ?? []).map(path => resolve(cwd, path, 'objects'))
}
