export { createSchemas, type SchemasOptions } from './create-schemas.js'
export { compileParameters, compileSchema } from './dsl/compile.js'
export type { Infer, InferParameters, ParametersNode, Schema, SchemaNode } from './dsl/types.js'
