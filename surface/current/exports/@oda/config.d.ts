export {
  type ApiConfig,
  type Config,
  type ConfigOptions,
  type HttpServerConfig,
  type OAuthConfig,
  type Secrets,
  type ServerConfig,
  type StdioServerConfig,
  type UnavailableServer,
  configJsonSchema,
  loadConfig,
} from '../../declarations.js'
