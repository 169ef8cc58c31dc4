import { fileURLToPath } from 'node:url'

/** The built script of the parser process, by a path that holds from `src`, `dist` and the command's bundle. */
export const parserScript = fileURLToPath(new URL('../dist/parser-process.cjs', import.meta.url))
