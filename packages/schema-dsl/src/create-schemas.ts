import { type Catalog, defaultCatalog } from '@oda/error-catalog'
import type { AdoptedSchema, JsonSchema, Schemas, ToolSchema } from '@oda/protocol'
import { declareTools } from './declare/declare-tools.js'
import { adoptStandardSchema, isStandardSchema } from './standard-schema.js'
import { createValidator } from './validate/validator.js'

export interface SchemasOptions {
  readonly catalog?: Catalog | undefined
}

/** The default `Schemas` layer. */
export function createSchemas({ catalog = defaultCatalog }: SchemasOptions = {}): Schemas {
  const adopted = {
    input: new WeakMap<ToolSchema, AdoptedSchema>(),
    output: new WeakMap<ToolSchema, AdoptedSchema>(),
  }
  return {
    adopt(schema, side) {
      // `true` and `false` are JSON Schemas too, and cannot be keys of a WeakMap.
      if (Object(schema) !== schema) return adoptJsonSchema({ allOf: [schema] }, catalog)
      const standard = isStandardSchema(schema)
      const cache = adopted[standard ? side : 'input']
      const result =
        cache.get(schema) ??
        (standard ? adoptStandardSchema(schema, side, catalog) : adoptJsonSchema(schema, catalog))
      cache.set(schema, result)
      return result
    },
    declareTools,
  }
}

function adoptJsonSchema(jsonSchema: JsonSchema, catalog: Catalog): AdoptedSchema {
  const validate = createValidator(jsonSchema, catalog)
  return {
    jsonSchema,
    check(value) {
      const violations = validate(value)
      return violations.length === 0 ? { value } : { violations }
    },
  }
}
