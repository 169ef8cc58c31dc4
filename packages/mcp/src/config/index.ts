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
  /** @deprecated Import it from `@oda/config`. */
  configJsonSchema,
} from '@oda/config'
