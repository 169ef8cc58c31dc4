import { ownFile } from '@oda/util/internal'

/** The same file from the top of `src`, of `dist`, and of a bundle's `dist`. */
export const capWatcherPath = (): string => ownFile(import.meta.url, '../dist/cap-watcher.cjs')
