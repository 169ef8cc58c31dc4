export {
  type Config,
  type ConfigOptions,
  type HttpServerConfig,
  type OAuthConfig,
  type Secrets,
  type ServerConfig,
  type StdioServerConfig,
  configJsonSchema,
  loadConfig,
} from '../../../declarations.js'
