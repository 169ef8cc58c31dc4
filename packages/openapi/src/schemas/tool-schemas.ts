import type { Json, JsonObject } from '@oda/lossless-json'
import { mapStrings } from '@oda/lossless-json/internal'
import type { AdoptedSchema, Checked, Tool, ToolSchema } from '@oda/protocol'
import type { Description } from '../description/description.js'
import type { Operation } from '../description/operation.js'
import type { Setup } from '../setup.js'
import { checkArguments } from './check-arguments.js'
import { convert, type Use } from './convert.js'
import { declared } from './declared.js'
import { WHOLE } from './detail.js'

/** Past this many schemas, arguments are checked only as far as they are declared. */
const MOST_CHECKED_PARTS = 20_000
const FOR_RESULT: Use = { side: 'result', hasFiles: false, isPartial: false }

/**
 * Arguments are checked against all of their schema, and declared with as much of it as a model can read. A result is
 * only declared: the call has had its effect, and to refuse the result would lose it. Nothing is converted before it is needed.
 */
export function toolSchemas(
  operation: Operation,
  description: Description,
  setup: Setup,
): Pick<Tool, 'inputSchema' | 'outputSchema'> {
  const {
    name,
    argumentsSchema,
    body,
    isPartial = false,
    result: { schema: resultSchema },
  } = operation
  const hasFiles = body?.kind === 'multipart' || body?.kind === 'plain'
  const forArguments: Use = { side: 'arguments', hasFiles, isPartial }
  const shown = (schema: Json, use: Use): JsonObject =>
    mapStrings(declared(name, schema, use, description, setup), setup.mask) as JsonObject
  const declareArguments = (): JsonObject => shown(argumentsSchema, forArguments)

  let whole: AdoptedSchema | undefined
  function check(args: unknown): Promise<Checked> {
    const how = { ...forArguments, purpose: 'check', detail: WHOLE, mostParts: MOST_CHECKED_PARTS } as const
    whole ??= setup.schemas.adopt(convert(argumentsSchema, description, how) ?? declareArguments(), 'input')
    return checkArguments(args, whole, operation, description)
  }

  return {
    inputSchema: standardSchema(declareArguments, check),
    ...(resultSchema !== undefined && {
      outputSchema: standardSchema(
        () => shown(resultSchema, FOR_RESULT),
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
