import type { Temp } from './backend.js'

/** The folders of Oda's own making that a process may write. */
export function scratchFolders(temp: Temp | undefined): string[] {
  return [temp?.own, temp?.cache].filter(folder => folder !== undefined)
}
