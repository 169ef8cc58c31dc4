import { type Catalog, Refusal } from '@oda/error-catalog'
import { checkJson, type Json } from '@oda/lossless-json'
import { withoutUndefined } from '@oda/util/internal'

/** `value` without the properties that are `undefined`, if that is plain data. Otherwise a refusal that names `subject`. */
export function plainData(value: unknown, subject: string, catalog: Catalog): Json | undefined {
  if (value === undefined || !checkJson(value)) return value as Json | undefined
  const rest = withoutUndefined(value).value
  const fault = checkJson(rest)
  if (!fault) return rest as Json
  const problem = fault.path ? `at ${fault.path}, ${fault.reason}` : fault.reason
  throw new Refusal(catalog, 'HALVES_SERVICE_NOT_PLAIN', { subject, problem })
}
