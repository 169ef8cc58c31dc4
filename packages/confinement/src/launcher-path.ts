import { ownFile } from '@oda/util/internal'

/** The same file from the top of `src`, of `dist`, and of a bundle's `dist`. */
export const launcherPath = (): string => ownFile(import.meta.url, '../dist/landlock-launcher.cjs')
