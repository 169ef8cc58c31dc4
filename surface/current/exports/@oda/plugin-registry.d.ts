export {
  type PluginRegistryOptions,
  type RegistryLimits,
  createPluginRegistry,
} from '../../declarations.js'
