import { existsSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { isAbsolute, parse } from 'node:path'
import { isWithin } from './is-within.js'

/** A container may run as a user with no account and no `HOME`. Such a user gets the usual name for no folder. */
export function homeFolder(): string {
  try {
    return homedir()
  } catch {
    return '/nonexistent'
  }
}

/** `path` with a leading `~` spelt out. */
export function withHomeFolder(path: string): string {
  return path.replace(/^~(?=\/|$)/, homeFolder)
}

/** Whether a real path is the top folder, the home folder, or one between them. */
export function holdsHome(folder: string): boolean {
  const home = homeFolder()
  if (folder === parse(folder).root) return true
  if (!isAbsolute(home)) return false
  return isWithin(home, folder) || (existsSync(home) && isWithin(realpathSync.native(home), folder))
}
