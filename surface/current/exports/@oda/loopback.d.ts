export {
  type LoopbackOptions,
  type LoopbackServer,
  serveOnLoopback,
} from '../../declarations.js'
