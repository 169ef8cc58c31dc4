import type { Json } from '@oda/lossless-json'
import type { LogLevel } from './log.js'
import type { OfferedTool, Tool, ToolContext } from './tool.js'

/** Undoes something early. Calling it again, or after its scope has stopped, does nothing. */
export type Disposer = () => void

/** A lifetime. When it stops, its signal aborts, and then its cleanups run in reverse, one at a time. */
export interface Scope {
  readonly signal: AbortSignal
  /** Adds a cleanup, which may be async. Throws a refusal, like every method that adds something, once the scope is stopping. */
  defer(cleanup: () => unknown, label?: string): Disposer
  /** Writes to the package's log and the app log. */
  log(level: LogLevel, text: string): void
  /** Records an error on the package, which goes on running. */
  report(error: unknown): void
}

/** What `host.call` reaches. */
export type Handler = (args: Json) => Promise<Json>

/** The lifetime of one started host half: from its evaluation until the package stops. */
export interface HalfScope extends Scope {
  readonly pluginId: string
  readonly packageId: string
  readonly chat: { readonly id: string; readonly workspace: string }
  /** A repeated name replaces the earlier handler. */
  handle(method: string, handler: Handler): Disposer
  /** Stops the package and marks it failed, because its half had to be aborted. */
  fail(error: unknown): void
}

/** The lifetime of one `apply`: until the package stops, or parks because a service has left. */
export interface PluginScope extends HalfScope {
  /** The service, opened for this scope, or `undefined` while nobody provides it. */
  service(name: string): unknown
  provide(name: string, service: unknown): Disposer
  registerTool(tool: Tool): Disposer
  /** Every tool of the chat. */
  tools(): OfferedTool[]
  /** Calls one of them, by the path of every call, and resolves to its value. Rejects once the scope is stopping. */
  callTool?(name: string, args: Json, options?: ToolCallOptions): Promise<Json>
  /** Events go between the packages of one chat. */
  on(event: string, listener: (...args: unknown[]) => unknown): Disposer
  emit(event: string, ...args: unknown[]): void
}

export interface ToolCallOptions {
  /** The context of the package's own tool call that this one is made for, if there is one. */
  readonly from?: ToolContext | undefined
  readonly signal?: AbortSignal | undefined
}

/** A service that packages can inject. */
export interface ServiceProvider {
  /** One line, for the service list. */
  readonly description?: string | undefined
  /** Method signatures with their documentation, for an agent that has nothing else to go by. */
  readonly docs?: string | undefined
  /** Awaited before any plugin is applied, for a service whose synchronous methods need something first. Never rejects. */
  ready?(): Promise<void>
  /** Like `ready`, but only for a plugin that declares the service, with the scope of its half. */
  prepare?(scope: Scope): Promise<void>
  /** The service as one plugin sees it. Whatever it starts ends when `scope` stops. */
  open(scope: Scope): unknown
}
