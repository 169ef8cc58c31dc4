import type { Job, Temp } from './backend.js'

/** The folders of Oda's own making that a process may write. */
export function scratchFolders(temp: Temp | undefined): string[] {
  return temp?.own === undefined ? [] : [temp.own]
}

/** Where a process without a network may use Unix sockets. Not in other writable folders: a daemon's may lie there. */
export function socketFolders({ layout, temp }: Job): string[] {
  if (layout.network === 'allow') return []
  return [...(layout.writable ? [layout.workspace] : []), ...scratchFolders(temp)]
}
