export {
  type LoopbackOptions,
  type LoopbackServer,
  type TakeSocket,
  serveOnLoopback,
} from '../../declarations.js'
