import type { Json, JsonObject } from '@oda/lossless-json'
import { isObject, mapStrings } from '@oda/lossless-json/internal'
import type { AdoptedSchema, Checked, Tool, ToolSchema } from '@oda/protocol'
import { type Description, objectAt } from '../description/description.js'
import type { Operation } from '../description/operation.js'
import { withRoundedNumbers } from '../request/long-numbers.js'
import { isBodyField } from '../request/undescribed.js'
import type { Setup } from '../setup.js'
import { type Conversion, convert } from './convert.js'
import { DETAILS, WHOLE } from './detail.js'

/** Characters that the declaration of an operation's arguments may take, and so may that of its result. */
const ROOM = 8000
/** So many schemas never fit in that room. */
const MOST_DECLARED_PARTS = 1500
/** Past this many, arguments are checked only as far as they are declared. */
const MOST_CHECKED_PARTS = 20_000

/**
 * Arguments are checked against all of their schema, and declared with as much of it as a model can read. A result is
 * only declared: the call has had its effect, and to refuse the result would lose it. Nothing is converted before it is needed.
 */
export function toolSchemas(
  operation: Operation,
  description: Description,
  { name: api, schemas, mask }: Setup,
): Pick<Tool, 'inputSchema' | 'outputSchema'> {
  const { name, argumentsSchema, body, isPartial = false, result } = operation
  const hasFiles = body?.kind === 'multipart' || body?.kind === 'plain'

  function declared(schema: Json, side: Conversion['side']): JsonObject {
    const isResult = side === 'result'
    const how = {
      side,
      purpose: 'declare',
      hasFiles: hasFiles && !isResult,
      isPartial: isPartial && !isResult,
      mostParts: MOST_DECLARED_PARTS,
    } as const
    for (const detail of DETAILS) {
      const form = convert(schema, description, { ...how, detail })
      if (!form) continue
      // A search reads every operation's arguments, and most are so plainly short that they need not be measured.
      if (!form.$defs && JSON.stringify(form, null, 2).length < ROOM / 2) return form
      const sides = isResult ? { inputSchema: {}, outputSchema: form } : { inputSchema: form }
      if (schemas.declareTools([{ path: [api, name], description: '', ...sides }]).length <= ROOM) return form
    }
    return isResult ? { description: 'Too large to declare.' } : { type: 'object' }
  }

  let whole: AdoptedSchema | undefined
  async function check(args: unknown): Promise<Checked> {
    const how = {
      side: 'arguments',
      purpose: 'check',
      hasFiles,
      isPartial,
      detail: WHOLE,
      mostParts: MOST_CHECKED_PARTS,
    } as const
    whole ??= schemas.adopt(
      convert(argumentsSchema, description, how) ?? declared(argumentsSchema, 'arguments'),
      'input',
    )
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

  const shown = (schema: Json, side: Conversion['side']) => (): JsonObject =>
    mapStrings(declared(schema, side), mask) as JsonObject

  const { schema } = result
  return {
    inputSchema: standardSchema(shown(argumentsSchema, 'arguments'), check),
    ...(schema !== undefined && {
      outputSchema: standardSchema(shown(schema, 'result'), async value => ({ value })),
    }),
  }
}

function withoutBody({ body: _body, ...others }: JsonObject): JsonObject {
  return others
}

function standardSchema(declare: () => JsonObject, check: (value: unknown) => Promise<Checked>): ToolSchema {
  let form: JsonObject | undefined
  const jsonSchema = (): JsonObject => (form ??= declare())
  const validate = async (given: unknown): Promise<object> => {
    const checked = await check(given)
    if (!checked.violations) return checked
    return {
      issues: checked.violations.map(({ path, message }) => ({ message: `${path} ${message}`.trim() })),
    }
  }
  return {
    '~standard': {
      version: 1,
      vendor: 'oda',
      validate,
      jsonSchema: { input: jsonSchema, output: jsonSchema },
    },
  }
}
