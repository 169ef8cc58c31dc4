export {
  CatalogFactory,
  conformance$error_catalog as conformance,
} from '../../../declarations.js'
