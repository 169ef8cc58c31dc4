import { ownFile } from '@oda/util/internal'

/** The built script of the parser process, by a path that holds from `src`, `dist` and the command's bundle. */
export const parserScript = (): string => ownFile(import.meta.url, '../dist/parser-process.cjs')
