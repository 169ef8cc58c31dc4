export { writeType } from './declare/type-writer.js'
export { makeDefaultedOptional } from './schema/defaults.js'
export { type Document, type Node, type Rules, targetOf } from './schema/node.js'
export { normalize } from './schema/normalize.js'
