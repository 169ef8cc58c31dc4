import type { Json, JsonObject } from '@oda/lossless-json'
import { isObject } from '@oda/lossless-json/internal'
import type { AdoptedSchema, Checked } from '@oda/protocol'
import { type Description, objectAt } from '../description/description.js'
import type { Operation } from '../description/operation.js'
import { withRoundedNumbers } from '../request/long-numbers.js'
import { isBodyField } from '../request/undescribed.js'

/** Checks `args` against `whole`, which is made from the operation's schema for them. */
export async function checkArguments(
  args: unknown,
  whole: AdoptedSchema,
  operation: Operation,
  description: Description,
): Promise<Checked> {
  const { argumentsSchema, body } = operation
  const described = body?.isUndescribed && isObject(args) ? withoutBody(args) : (args as Json)
  const checked = await whole.check(withRoundedNumbers(described, argumentsSchema, description))
  // The check fills in required defaults. Within a body they would overwrite what the API has stored.
  if (!checked.violations) return { value: { ...(checked.value as object), ...(args as object) } }
  const isMisplaced = (key: string): boolean =>
    !Object.hasOwn(objectAt(argumentsSchema.properties), key) && isBodyField(key, operation, description)
  return {
    violations: checked.violations.map(each =>
      isMisplaced(each.path) ? { ...each, message: 'belongs inside body' } : each,
    ),
  }
}

function withoutBody({ body: _body, ...others }: JsonObject): JsonObject {
  return others
}
