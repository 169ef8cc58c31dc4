export {
  type Catalog,
  type Code,
  type ConformanceCase,
  type ParamsOf,
  Refusal,
  type Rewordings,
  createCatalog,
  defaultCatalog,
  entries,
  isRefusal,
  messageOf,
  nearestName,
} from '../../declarations.js'
