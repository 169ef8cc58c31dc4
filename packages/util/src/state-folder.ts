import { isAbsolute, join } from 'node:path'
import { homeFolder } from './home-folder.js'

/** Oda's folder in the user's state folder, for what it remembers. Programs and tools cannot read it. */
export function userStateFolder({ XDG_STATE_HOME: named }: NodeJS.ProcessEnv = process.env): string {
  return join(named && isAbsolute(named) ? named : join(homeFolder(), '.local', 'state'), 'oda')
}
