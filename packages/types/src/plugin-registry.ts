import type { Json } from '@oda/lossless-json'
import type {
  PackageCode,
  PackageEvent,
  PackageIds,
  PackageVersion,
  PluginDetails,
  PluginHealth,
  PluginStatus,
  StartMode,
  StartReceipt,
} from './packages.js'
import type { Disposer, ServiceProvider } from './scope.js'
import type { OfferedTool, Tool, ToolContext } from './tool.js'

/** Keeps the packages of every chat, and the services that all chats share. */
export interface PluginRegistry {
  /** Provides a service to every chat, waking the packages that wait for it. Refuses a name that is taken. */
  provide(name: string, provider: ServiceProvider): Disposer
  open(owner: PackageOwner): Packages
}

/** The chat that a set of packages belongs to. */
export interface PackageOwner {
  readonly id: string
  readonly workspace: string
  /** The services under this chat's access mode. */
  readonly services: Readonly<Record<string, ServiceProvider>>
  /** More of them, each of which gives way for as long as the app or a package provides its name. */
  readonly defaultServices?: Readonly<Record<string, ServiceProvider>> | undefined
  /** Throws the refusal `TOOL_NAME_TAKEN` for a name that is taken. */
  addTool(tool: Tool): Disposer
  tools(): OfferedTool[]
  /** Makes a call for a package, and resolves to its value. Without it, scopes have no `callTool`. */
  callTool?(name: string, args: Json, call: PackageCall): Promise<Json>
  /** Calls `listener` on each change in `tools()`, from which packages get the event `tools/change`. */
  onToolsChanged?(listener: () => void): Disposer
  emit(event: PackageEvent): void
  /** The app log. */
  log(line: string): void
  /** Takes secrets out of a package's log lines and errors, before they are kept. */
  readonly redact?: ((text: string) => string) | undefined
}

/** Who makes a call, and for what. */
export interface PackageCall {
  readonly pluginId: string
  /** The context, or a copy of it, of the call that this one is made for. */
  readonly from?: ToolContext | undefined
  /** Set while the plugin's `apply` has not finished, so that its start may be waiting for this call. */
  readonly isStarting?: boolean | undefined
  readonly signal: AbortSignal
}

/** One chat's packages. Operations on one plugin take effect one after another, in the order they were called. */
export interface Packages {
  define(definition: Definition): Promise<PackageIds>
  /** The version that `run` would start. Throws the refusal that `run` would give now for a wrong id or mode. */
  checkStart(request: StartRequest): PackageVersion
  /** Aborting `signal` gives up a start that has not finished, like any other failure. */
  run(request: StartRequest, signal?: AbortSignal): Promise<StartReceipt>
  stop(pluginId: string): Promise<void>
  remove(pluginId: string): Promise<void>
  list(): PluginStatus[]
  inspect(pluginId: string): PluginDetails
  health?(pluginId: string): PluginHealth
  /** Missing `args` are `null`. Given a `startId` that is not the live one, the call is refused. */
  callHandler(pluginId: string, method: string, args?: Json, startId?: string): Promise<Json>
  /** Records an error of a browser half. */
  reportBrowserError(ids: PackageIds, error: { message: string; stack?: string | undefined }): void
  services(): ServiceInfo[]
  /** Stops and forgets them all. */
  close(): Promise<void>
}

/** Every part is checked, so each may be missing. `idPrefix` makes a new plugin, `pluginId` a new version of one. */
export interface Definition {
  readonly name?: string | undefined
  readonly purpose?: string | undefined
  /** `client` is another name for `browser`. */
  readonly code?: (PackageCode & { client?: string | undefined }) | undefined
  readonly idPrefix?: string | undefined
  readonly pluginId?: string | undefined
}

export interface StartRequest extends PackageIds {
  readonly mode: StartMode
}

export interface ServiceInfo {
  readonly name: string
  readonly description: string
  /** The provider's own docs, or else the service's members as far as they can be seen. */
  readonly docs: string
  /** The plugin that provides it, if one does. */
  readonly pluginId?: string
}
