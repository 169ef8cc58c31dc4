export type { FileExport, FileExports } from './listing/list-exports.js'
export { Parser } from './program/parser.js'
