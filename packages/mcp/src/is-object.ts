import type { JsonObject } from '@oda/lossless-json'

/** Whether a piece of JSON is an object, and not an array or null. */
export function isObject(json: unknown): json is JsonObject {
  return typeof json === 'object' && json !== null && !Array.isArray(json)
}
