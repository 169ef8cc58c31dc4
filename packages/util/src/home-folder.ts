import { homedir } from 'node:os'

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
