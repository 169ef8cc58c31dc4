import type { Json, JsonObject } from '@oda/lossless-json'
import type { AdoptedSchema, Checked, Tool, ToolSchema } from '@oda/protocol'
import type { Description } from '../description/description.js'
import type { Operation } from '../description/operation.js'
import { checkWithLongNumbers } from '../request/long-numbers.js'
import type { Setup } from '../setup.js'
import { type Conversion, convert } from './convert.js'
import { DETAILS, WHOLE } from './detail.js'

/** Characters that the declaration of an operation's arguments may take, and so may that of its result. */
const ROOM = 8000
/** So many schemas never fit in that room. */
const MOST_DECLARED_PARTS = 1500

/**
 * Arguments are checked against all of their schema, and declared with as much of it as a model can read. A result is
 * only declared: the call has had its effect, and to refuse the result would lose it. Nothing is converted before it is needed.
 */
export function toolSchemas(
  { name, argumentsSchema, body, result }: Operation,
  description: Description,
  { name: api, schemas }: Setup,
): Pick<Tool, 'inputSchema' | 'outputSchema'> {
  const hasFiles = body?.kind === 'multipart' || body?.kind === 'plain'

  function declared(schema: Json, side: Conversion['side']): JsonObject {
    const isResult = side === 'result'
    const how = {
      side,
      purpose: 'declare',
      hasFiles: hasFiles && !isResult,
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
    const how = { side: 'arguments', purpose: 'check', hasFiles, detail: WHOLE, mostParts: Infinity } as const
    const adopted = (whole ??= schemas.adopt(convert(argumentsSchema, description, how) ?? {}, 'input'))
    return checkWithLongNumbers(args as Json, argumentsSchema, description, value => adopted.check(value))
  }

  const { schema } = result
  return {
    inputSchema: standardSchema(() => declared(argumentsSchema, 'arguments'), check),
    ...(schema !== undefined && {
      outputSchema: standardSchema(
        () => declared(schema, 'result'),
        async value => ({ value }),
      ),
    }),
  }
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
