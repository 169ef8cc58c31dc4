import type { JsonObject } from './lossless-json.js'

/** Whether a piece of JSON is an object, and not an array or null. */
export function isObject(json: unknown): json is JsonObject {
  return typeof json === 'object' && json !== null && !Array.isArray(json)
}
