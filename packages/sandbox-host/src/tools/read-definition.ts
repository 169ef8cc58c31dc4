import type { CompiledSchema } from '@oda/protocol'
import type { Callable } from '../realm/kit.js'
import type { RunningHalf } from '../running-half.js'

/** A checked definition. Its functions are the half's own, so they may be called only under the bound. */
export interface ToolDefinition {
  readonly name: string
  readonly description: string
  readonly inputSchema: CompiledSchema
  readonly outputSchema: CompiledSchema
  readonly timeoutMs: number | undefined
  readonly execute: Callable
  readonly render: Callable
  readonly presentationMeta: Callable | undefined
  readonly isConcurrencySafe: Callable | undefined
  readonly presentCall: Callable | undefined
  readonly presentResult: Callable | undefined
  readonly finalizeContent: Callable | undefined
}

const label = 'harness.defineTool'
const OUTPUT_KEYS = ['schema', 'render', 'presentationMeta']
const DEFINITION_KEYS = [
  'name',
  'description',
  'parameters',
  'output',
  'execute',
  'timeoutMs',
  'isConcurrencySafe',
  'presentCall',
  'presentResult',
  'finalizeContent',
]

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Checks the argument of `harness.defineTool`, and takes from it all that is needed later. */
export function readDefinition(given: unknown, half: RunningHalf): ToolDefinition {
  const invalid = (part: string, expected: string): Error =>
    half.refusal('HALF_TOOL_PART_INVALID', { part, expected })
  const method = (owner: Record<string, unknown>, key: string, prefix = ''): Callable => {
    const found = owner[key]
    if (typeof found !== 'function') throw invalid(prefix + key, 'a function')
    return (...args) => Reflect.apply(found as Callable, owner, args)
  }
  const optional = (owner: Record<string, unknown>, key: string, prefix?: string): Callable | undefined =>
    owner[key] === undefined ? undefined : method(owner, key, prefix)

  if (!isRecord(given))
    throw invalid('definition', 'an object: { name, description, parameters, output, execute }')
  checkKeys(given, 'definition', DEFINITION_KEYS, half)
  const { name, description = '', parameters = {}, output, timeoutMs } = given
  if (typeof name !== 'string' || name === '') throw invalid('name', 'a non-empty string')
  if (typeof description !== 'string') throw invalid('description', 'a string')
  const { schemas } = half.settings
  const inputSchema = schemas.compileParameters(parameters, { label, path: 'parameters' })
  if (!isRecord(output)) throw half.refusal('HALF_TOOL_OUTPUT_MISSING', {})
  checkKeys(output, 'output', OUTPUT_KEYS, half)
  if (output.schema === undefined) throw half.refusal('HALF_TOOL_OUTPUT_MISSING', {})
  if (timeoutMs !== undefined && !(typeof timeoutMs === 'number' && timeoutMs > 0 && timeoutMs < Infinity)) {
    throw invalid('timeoutMs', 'a positive number of milliseconds')
  }
  return {
    name,
    description,
    timeoutMs,
    inputSchema,
    render: method(output, 'render', 'output.'),
    presentationMeta: optional(output, 'presentationMeta', 'output.'),
    execute: method(given, 'execute'),
    outputSchema: schemas.compileSchema(output.schema, { label, path: 'output.schema' }),
    isConcurrencySafe: optional(given, 'isConcurrencySafe'),
    presentCall: optional(given, 'presentCall'),
    presentResult: optional(given, 'presentResult'),
    finalizeContent: optional(given, 'finalizeContent'),
  }
}

function checkKeys(record: object, path: string, known: readonly string[], half: RunningHalf): void {
  const keys = Object.keys(record)
  const prototype = Reflect.getPrototypeOf(record)
  const inherits = prototype !== null && prototype !== half.realm.intrinsics.Object.prototype
  if (inherits || Reflect.ownKeys(record).length !== keys.length) {
    throw half.refusal('SCHEMA_KEYS_NOT_PLAIN', { place: `${label} ${path}` })
  }
  const unknown = keys.find(key => !known.includes(key))
  if (unknown !== undefined) {
    throw half.refusal('SCHEMA_KEY_UNSUPPORTED', { place: `${label} ${path}.${unknown}` })
  }
}
