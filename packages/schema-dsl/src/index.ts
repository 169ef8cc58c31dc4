export { createSchemas, type SchemasOptions } from './create-schemas.js'
