import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, resolve } from 'node:path'

/** The absolute path of what `command` would run in `cwd`, with the PATH that a process gets. */
export function findExecutable(
  command: string,
  cwd: string,
  path = process.env.PATH || '/usr/local/bin:/usr/bin:/bin',
): string | undefined {
  const folders = command.includes('/') ? ['.'] : path.split(delimiter)
  return folders.map(folder => resolve(cwd, folder, command)).find(isExecutable)
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK)
    return statSync(file).isFile()
  } catch {
    return false
  }
}
