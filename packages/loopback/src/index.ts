export { type LoopbackOptions, type LoopbackServer, serveOnLoopback } from './loopback.js'
export type { TakeSocket } from './upgrades.js'
