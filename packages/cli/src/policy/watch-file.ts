import { existsSync, type FSWatcher, realpathSync, unwatchFile, watch, watchFile } from 'node:fs'
import { basename, dirname } from 'node:path'

/** The file is polled too, because some file systems, such as network drives, send no events. */
const POLL_MS = 1000

export interface FileWatch {
  close(): void
}

/** Calls `onChange` whenever the file at `path` may have changed. It does not keep the process alive. */
export function watchPath(path: string, onChange: () => void): FileWatch {
  let watchers: FSWatcher[] = []

  /** Editors replace the file, so its folder is watched, and so is that of a link's target. */
  function watchFolders(): void {
    const earlier = watchers
    watchers = [() => path, () => realpathSync(path)].flatMap(find => {
      try {
        const entry = firstMissing(find())
        const names = [null, basename(entry), basename(dirname(entry))]
        const onEvent = (_: string, name: string | null): void => {
          if (names.includes(name)) changed()
        }
        return watch(dirname(entry), { persistent: false }, onEvent).on('error', changed)
      } catch {
        // The file has no real path yet, or the system has no watches left.
        return []
      }
    })
    for (const watcher of earlier) watcher.close()
  }

  function changed(): void {
    watchFolders()
    onChange()
  }

  watchFolders()
  watchFile(path, { persistent: false, interval: POLL_MS }, changed)
  return {
    close() {
      unwatchFile(path, changed)
      for (const watcher of watchers) watcher.close()
    },
  }
}

/** `path` if its folder exists. Otherwise the first folder that has to be made on the way to it. */
function firstMissing(path: string): string {
  return existsSync(dirname(path)) ? path : firstMissing(dirname(path))
}
