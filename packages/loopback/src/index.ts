export { type LoopbackOptions, type LoopbackServer, serveOnLoopback } from './loopback.js'
