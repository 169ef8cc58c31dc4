import type { HalfScope, PluginScope } from './scope.js'

export type Half = 'host' | 'browser'

/** Evaluates host halves. */
export interface SandboxHost {
  /** Throws a refusal if the source is too large or does not parse. Runs nothing. */
  check(source: string, half: Half): void | Promise<void>
  /** Runs the body of a host half, and resolves to the plugin that it returned. After `scope` has stopped, none of it runs. */
  evaluate(source: string, scope: HalfScope): Promise<Plugin>
}

export interface Plugin {
  /** The services without which it parks. */
  readonly inject: readonly string[]
  /** Called with a new scope each time those services are all there. */
  apply(scope: PluginScope): Promise<void>
}
