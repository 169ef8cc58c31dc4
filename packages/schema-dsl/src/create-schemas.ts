import { type Catalog, defaultCatalog } from '@oda/error-catalog'
import { createLosslessJson, type LosslessJson } from '@oda/lossless-json'
import type { AdoptedSchema, CompiledSchema, JsonSchema, Schemas, ToolSchema } from '@oda/protocol'
import { declareTools } from './declare/declare-tools.js'
import { type Compiler, createCompiler, isCompiled } from './dsl/compile.js'
import { adoptStandardSchema, isStandardSchema } from './standard-schema.js'
import { createValidator } from './validate/validator.js'

export interface SchemasOptions {
  readonly catalog?: Catalog | undefined
  /** Checks and copies the values in a schema, such as a `default`. */
  readonly json?: LosslessJson | undefined
}

/** The default `Schemas` layer. */
export function createSchemas({
  catalog = defaultCatalog,
  json = createLosslessJson({ catalog }),
}: SchemasOptions = {}): Compiler & Schemas {
  const adopted = {
    input: new WeakMap<ToolSchema, AdoptedSchema>(),
    output: new WeakMap<ToolSchema, AdoptedSchema>(),
  }
  const compiler = createCompiler(catalog, json)
  return {
    ...compiler,
    adopt(schema, side) {
      // `true` and `false` are JSON Schemas too, and cannot be keys of a WeakMap.
      if (Object(schema) !== schema) return adoptJsonSchema({ allOf: [schema] }, catalog)
      if (isCompiled(schema)) return adoptValidator(schema)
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
  return adoptValidator({ jsonSchema, validate: createValidator(() => jsonSchema, catalog).validate })
}

function adoptValidator(schema: Pick<CompiledSchema, 'jsonSchema' | 'validate'>): AdoptedSchema {
  return {
    jsonSchema: schema.jsonSchema,
    check(value) {
      const violations = schema.validate(value)
      return violations.length === 0 ? { value } : { violations }
    },
  }
}
