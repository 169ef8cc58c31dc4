export {
  type SchemasFactory,
  conformance$schema_dsl as conformance,
} from '../../../declarations.js'
