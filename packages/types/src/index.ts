export type { LogLevel } from './log.js'
export type {
  PackageCode,
  PackageError,
  PackageEvent,
  PackageIds,
  PackageLogLine,
  PackageState,
  PackageVersion,
  PluginDetails,
  PluginHealth,
  PluginStatus,
  StartMode,
  StartReceipt,
} from './packages.js'
export type {
  Definition,
  PackageCall,
  PackageOwner,
  Packages,
  PluginRegistry,
  ServiceInfo,
  StartRequest,
} from './plugin-registry.js'
export type { Half, Plugin, SandboxHost } from './sandbox-host.js'
export type {
  AdoptedSchema,
  Checked,
  CompiledSchema,
  DeclaredTool,
  SchemaPlace,
  Schemas,
  Violation,
} from './schemas.js'
export type {
  Disposer,
  HalfScope,
  Handler,
  PluginScope,
  Scope,
  ServiceProvider,
  ToolCallOptions,
} from './scope.js'
export type {
  BindingPath,
  ContentBlock,
  Form,
  FormAnswer,
  JsonSchema,
  OfferedTool,
  Tool,
  ToolAnnotations,
  ToolContext,
  ToolPolicy,
  ToolSchema,
} from './tool.js'
