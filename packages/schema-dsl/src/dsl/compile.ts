import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import { createLosslessJson, type LosslessJson } from '@oda/lossless-json'
import type { CompiledSchema, JsonSchema, SchemaPlace, ToolSchema } from '@oda/types'
import type { StandardJSONSchemaV1 } from '@standard-schema/spec'
import { withDefaultsAsNotes } from '../schema/defaults.js'
import { createValidator } from '../validate/validator.js'
import { quote } from '../validate/words.js'
import { readParameters, readSchema } from './read-schema.js'
import { Reader } from './reader.js'
import type { Shape } from './shape.js'
import { toJsonSchema } from './to-json-schema.js'
import type { CompileParameters, CompileSchema, Schema } from './types.js'

/** Room for every mistake in any call that a model writes, yet a bound for a huge array of bad items. */
const MOST_DSL_VIOLATIONS = 100

const compiled = new WeakSet<object>()

export function isCompiled(schema: ToolSchema): schema is CompiledSchema {
  return compiled.has(schema)
}

export interface Compiler {
  readonly compileSchema: CompileSchema
  readonly compileParameters: CompileParameters
}

export function createCompiler(catalog: Catalog, json: LosslessJson): Compiler {
  // The one place where static types meet checks: `Infer` mirrors what the validator accepts.
  return {
    compileSchema: (node: unknown, place?: SchemaPlace) =>
      compile(readSchema(new Reader(catalog, json, place, 'schema'), node), catalog),
    compileParameters: (parameters: unknown, place?: SchemaPlace) =>
      compile(readParameters(new Reader(catalog, json, place, 'parameters'), parameters), catalog),
  } as Compiler
}

const compiler = createCompiler(defaultCatalog, createLosslessJson())

/** Compiles a node of the unified schema DSL. Throws a refusal that names the broken rule and its place. */
export const compileSchema: CompileSchema = compiler.compileSchema

/** Compiles a tool's parameters: a map from name to node, or an object node. The root is open. */
export const compileParameters: CompileParameters = compiler.compileParameters

function compile(shape: Shape, catalog: Catalog): Schema {
  const { validate, issues } = createValidator(() => toJsonSchema(shape, 'checking'), catalog, {
    mostViolations: MOST_DSL_VIOLATIONS,
    onCompiled(direct) {
      // A schema that its holder has frozen or wrapped keeps the `validate` it has, which gives the same answers.
      if (schema.validate === validate) Reflect.set(schema, 'validate', direct)
    },
  })
  const convert = ({ target }: StandardJSONSchemaV1.Options): JsonSchema => {
    if (target === 'draft-2020-12' || target === 'draft-07') return toJsonSchema(shape, 'publishing')
    throw new Refusal(catalog, 'SCHEMA_TARGET_UNSUPPORTED', { target: quote(target) })
  }
  const schema: Schema = {
    jsonSchema: withDefaultsAsNotes(toJsonSchema(shape, 'publishing')),
    validate,
    '~standard': {
      version: 1,
      vendor: 'oda',
      validate(value) {
        const found = issues(value)
        return found ? { issues: found } : { value }
      },
      jsonSchema: { input: convert, output: convert },
    },
  }
  compiled.add(schema)
  return schema
}
