export {
  type PluginRegistryFactory,
  conformance$plugin_registry as conformance,
} from '../../../declarations.js'
