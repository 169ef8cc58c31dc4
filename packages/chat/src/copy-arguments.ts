import { Refusal } from '@oda/error-catalog'
import { formatPath, type Json } from '@oda/lossless-json'
import type { JsonSchema } from '@oda/protocol'
import { withoutUndefined } from '@oda/util/internal'
import type { ChatSettings } from './chat-settings.js'
import { optionalPlaces } from './optional-argument.js'

/**
 * A copy of a direct call's arguments, so that what was approved is what runs. An `undefined` is left out at the top,
 * as it is on any wire, and below that where it is optional.
 */
export function copyArguments(
  given: unknown,
  schema: JsonSchema | undefined,
  { json, catalog }: ChatSettings,
): Json {
  const args =
    Object.getPrototypeOf(given) === Object.prototype
      ? Object.fromEntries(Object.entries(given as object).filter(([, value]) => value !== undefined))
      : given
  try {
    return json.cloneJson(args)
  } catch {
    const { value, omitted } = withoutUndefined(args)
    const isOptional = optionalPlaces(schema)
    const required = omitted.find(path => !isOptional(path))
    const fault = required && json.checkJson({ required: undefined })
    if (fault) throw new Refusal(catalog, 'JSON_NOT_LOSSLESS', { ...fault, path: formatPath(required) })
    return json.cloneJson(value)
  }
}
