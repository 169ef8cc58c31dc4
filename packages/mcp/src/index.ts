export {
  /** @deprecated Import it from `@oda/config`. */
  type Config,
  /** @deprecated Import it from `@oda/config`. */
  type ConfigOptions,
  /** @deprecated Import it from `@oda/config`. */
  type HttpServerConfig,
  /** @deprecated Import it from `@oda/config`. */
  type OAuthConfig,
  /** @deprecated Import it from `@oda/config`. */
  type Secrets,
  /** @deprecated Import it from `@oda/config`. */
  type ServerConfig,
  /** @deprecated Import it from `@oda/config`. */
  type StdioServerConfig,
  /** @deprecated Import it from `@oda/config`. */
  loadConfig,
} from '@oda/config'
export type { Gateway, GatewayOptions } from './gateway/gateway.js'
export { type HttpGateway, type HttpOptions, serveHttp } from './gateway/http.js'
export { type StdioOptions, serveStdio } from './gateway/stdio.js'
export { type LoginOptions, login } from './oauth/login.js'
export { connectServers } from './servers/connect-servers.js'
export type { ServerReport, ServerStatus, Servers, ServersOptions } from './servers/servers.js'
