export type { Json, JsonFault, JsonObject, LosslessJson } from './lossless-json.js'
