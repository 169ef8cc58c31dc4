export type {
  ApiConfig,
  Config,
  HttpServerConfig,
  OAuthConfig,
  Secrets,
  ServerConfig,
  StdioServerConfig,
  UnavailableServer,
} from './config.js'
export { type ConfigOptions, loadConfig } from './load-config.js'
export { configJsonSchema } from './schema.js'
