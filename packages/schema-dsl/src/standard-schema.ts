import type { Catalog } from '@oda/error-catalog'
import type { AdoptedSchema, Checked, JsonSchema, ToolSchema } from '@oda/types'
import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec'
import { withDefaultsAsNotes } from './schema/defaults.js'
import { isRecord } from './schema/node.js'
import {
  checkFailed,
  type Finding,
  MOST_VIOLATIONS,
  toViolation,
  toViolations,
} from './validate/violations.js'

export function isStandardSchema(schema: ToolSchema): schema is StandardSchemaV1 {
  const props = schema['~standard']
  return isRecord(props) && typeof props.validate === 'function'
}

export function adoptStandardSchema(
  schema: StandardSchemaV1,
  side: 'input' | 'output',
  catalog: Catalog,
): AdoptedSchema {
  let jsonSchema: JsonSchema | undefined
  const settle = (result: StandardSchemaV1.Result<unknown>): Checked =>
    result.issues
      ? { violations: toViolations(result.issues.slice(0, MOST_VIOLATIONS + 1).map(toFinding), catalog) }
      : { value: result.value }
  const fail = (error: unknown): Checked => ({ violations: checkFailed(error, catalog).map(toViolation) })
  return {
    get jsonSchema() {
      return (jsonSchema ??= withDefaultsAsNotes(convert(schema, side)))
    },
    check(value) {
      try {
        const result = schema['~standard'].validate(value)
        // Not `instanceof`: the promise may come from another realm.
        return 'then' in result ? Promise.resolve(result).then(settle).catch(fail) : settle(result)
      } catch (error) {
        return fail(error)
      }
    },
  }
}

function toFinding({ path = [], message }: StandardSchemaV1.Issue): Finding {
  const keys = Array.from(path, segment => (typeof segment === 'object' ? segment.key : segment))
  return { path: keys.map(key => (typeof key === 'number' ? key : String(key))), message }
}

function convert(schema: StandardSchemaV1, side: 'input' | 'output'): JsonSchema {
  const props: StandardSchemaV1.Props & Partial<StandardJSONSchemaV1.Props> = schema['~standard']
  // zod's option leaves one field open, such as a transform's result, where it would give up on the whole.
  const libraryOptions = props.vendor === 'zod' ? { unrepresentable: 'any' } : undefined
  for (const target of ['draft-2020-12', 'draft-07']) {
    try {
      const converted = props.jsonSchema?.[side]({ target, libraryOptions })
      if (isRecord(converted)) return { ...converted }
    } catch {
      // A converter throws for a draft or a type that it does not support.
    }
  }
  return side === 'input' ? { type: 'object' } : {}
}
