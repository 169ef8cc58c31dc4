export type {
  Config,
  HttpServerConfig,
  OAuthConfig,
  Secrets,
  ServerConfig,
  StdioServerConfig,
} from './config/config.js'
export { type ConfigOptions, loadConfig } from './config/load-config.js'
export type { Gateway, GatewayOptions } from './gateway/gateway.js'
export { type HttpGateway, type HttpOptions, serveHttp } from './gateway/http.js'
export { type StdioOptions, serveStdio } from './gateway/stdio.js'
export { type LoginOptions, login } from './oauth/login.js'
export { connectServers } from './servers/connect-servers.js'
export type { ServerStatus, Servers, ServersOptions } from './servers/servers.js'
