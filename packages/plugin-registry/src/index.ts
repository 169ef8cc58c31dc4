export { createPluginRegistry, type PluginRegistryOptions } from './create-plugin-registry.js'
export type { RegistryLimits } from './limits.js'
