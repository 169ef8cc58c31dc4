export type { ApiConfig } from '@oda/config'
export type { ApiReport, Apis, ApisOptions } from './apis.js'
export { connectApis } from './connect-apis.js'
