export {
  type Infer,
  type InferParameters,
  type ParametersNode,
  type Schema,
  type SchemaNode,
  type SchemasOptions,
  compileParameters,
  compileSchema,
  createSchemas,
} from '../../declarations.js'
