export {
  LosslessJsonFactory,
  conformance$lossless_json as conformance,
} from '../../../declarations.js'
