import { type Catalog, defaultCatalog } from '@oda/error-catalog'
import { createLosslessJson, type LosslessJson } from '@oda/lossless-json'
import type { AdoptedSchema, CompiledSchema, JsonSchema, Schemas, ToolSchema } from '@oda/types'
import { declareTools } from './declare/declare-tools.js'
import { type Compiler, createCompiler, isCompiled } from './dsl/compile.js'
import { hasDefaultsAsNotes } from './schema/defaults.js'
import { adoptStandardSchema, isStandardSchema } from './standard-schema.js'
import { createArgumentsCheck } from './validate/arguments.js'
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
      if (Object(schema) !== schema) return adoptJsonSchema({ allOf: [schema] }, side, catalog)
      if (isCompiled(schema)) return adoptValidator(schema)
      const cache = adopted[side]
      const result =
        cache.get(schema) ??
        (isStandardSchema(schema)
          ? adoptStandardSchema(schema, side, catalog)
          : adoptJsonSchema(schema, side, catalog))
      cache.set(schema, result)
      return result
    },
    declareTools(tools, { notice } = {}) {
      return declareTools(
        tools,
        notice && ((name, parts) => notice(catalog.message('DECLARATION_INCOMPLETE', { name, parts }))),
      )
    },
  }
}

function adoptJsonSchema(jsonSchema: JsonSchema, side: 'input' | 'output', catalog: Catalog): AdoptedSchema {
  if (side === 'input' && !hasDefaultsAsNotes(jsonSchema))
    return { jsonSchema, check: createArgumentsCheck(jsonSchema, catalog) }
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
