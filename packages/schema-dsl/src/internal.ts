export { declareTools } from './declare/declare-tools.js'
export { makeDefaultedOptional } from './schema/defaults.js'
export { type Document, type Node, type Rules, targetOf } from './schema/node.js'
export { normalize } from './schema/normalize.js'
