export {
  type Json,
  type JsonFault,
  type JsonObject,
  type LosslessJson,
  checkJson,
  cloneJson,
  createLosslessJson,
  encodeJson,
  formatPath,
  tryEncodeJson,
} from '../../declarations.js'
