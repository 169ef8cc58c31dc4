export {
  type ApiConfig,
  type ApiReport,
  type Apis,
  type ApisOptions,
  connectApis,
} from '../../declarations.js'
