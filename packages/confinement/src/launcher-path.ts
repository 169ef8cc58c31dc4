import { fileURLToPath } from 'node:url'

/** The same file from the top of `src`, of `dist`, and of a bundle's `dist`. */
export const launcherPath = fileURLToPath(new URL('../dist/landlock-launcher.cjs', import.meta.url))
