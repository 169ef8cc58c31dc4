import { isRefusal, Refusal } from '@oda/error-catalog'
import type { Disposer, HalfScope, PluginScope, Tool } from '@oda/types'
import { bindTool } from './bind-tool.js'
import type { ChatContext } from './context.js'
import type { Lifetime } from './lifetime.js'
import { checkServiceName, type Provision } from './service-table.js'
import { toolCalls } from './tool-calls.js'

interface ApplicationOptions {
  readonly chat: ChatContext
  readonly lifetime: Lifetime
  /** The scope's methods that a half has too, over the same lifetime. */
  readonly base: HalfScope
  /** The declared services, which the caller has found to be all there. */
  readonly inject: readonly string[]
  readonly changed: () => void
}

/** One `apply` of a plugin: its scope, and what it has registered with the chat. */
export class Application {
  readonly lifetime: Lifetime
  readonly scope: PluginScope
  readonly tools = new Set<string>()
  readonly #chat: ChatContext
  readonly #changed: () => void
  /** Kept after they are withdrawn, since the cleanups still need them. */
  readonly #declared = new Map<string, Provision>()
  readonly #opened = new WeakMap<Provision, unknown>()
  /** What it provides, held back until `publish`. */
  #unpublished: Set<Provision> | undefined = new Set()
  /** A cleanup may still emit; what outlives the last one may not. */
  #unwound = false

  constructor({ chat, lifetime, base, inject, changed }: ApplicationOptions) {
    this.lifetime = lifetime
    this.#chat = chat
    this.#changed = changed
    this.scope = {
      ...base,
      service: name => this.#service(name),
      provide: (name, service) => this.#provide(name, service),
      registerTool: tool => this.#registerTool(tool),
      tools: () => chat.owner.tools(),
      ...toolCalls({
        chat,
        lifetime,
        pluginId: base.pluginId,
        isStarting: () => this.#unpublished !== undefined,
      }),
      on: (event, listener) => {
        lifetime.admit('a listener')
        return lifetime.tie(chat.events.on(event, { listener, report: error => base.report(error) }))
      },
      emit: (event, ...args) => {
        if (this.#unwound) return
        chat.events.emit(event, args)
      },
    }
    this.#depend(inject)
  }

  /** Lets other packages have the services, now that `apply` has succeeded. */
  publish(): void {
    const provisions = [...(this.#unpublished ?? [])]
    this.#unpublished = undefined
    this.#chat.services.publish(provisions)
  }

  #depend(inject: readonly string[]): void {
    const { catalog, services } = this.#chat
    const { pluginId } = this.scope
    const park = (name: string): Promise<void> =>
      this.lifetime.stop(new Refusal(catalog, 'PACKAGE_PARKED', { pluginId, waitingFor: [name] }))
    for (const name of inject) {
      const provision = services.offered(name)
      if (provision) this.#declared.set(name, provision)
      provision?.dependents.set(park, pluginId)
    }
    // The first cleanup runs last, so a provider that stops meanwhile waits for all the others.
    this.lifetime.defer(() => {
      for (const { dependents } of this.#declared.values()) dependents.delete(park)
      this.#declared.clear()
      this.#unwound = true
    })
  }

  #service(name: string): unknown {
    const { services } = this.#chat
    const taken = services.find(name)
    const own = taken && this.#unpublished?.has(taken) ? taken : undefined
    const provision = this.#declared.get(name) ?? own ?? services.offered(name)
    if (!provision) return undefined
    if (!this.#opened.has(provision)) this.#opened.set(provision, provision.provider.open(this.scope))
    return this.#opened.get(provision)
  }

  #provide(name: string, service: unknown): Disposer {
    const { catalog, services } = this.#chat
    this.lifetime.admit('a service')
    checkServiceName(name, catalog)
    const earlier = services.find(name)
    if (earlier) throw this.#taken('service', name, earlier.pluginId)
    const { pluginId } = this.scope
    const basis = new Set([pluginId, ...[...this.#declared.values()].flatMap(needed => [...needed.basis])])
    const provision = services.reserve(name, { open: () => service }, pluginId, basis)
    const dispose = this.lifetime.tie(() => {
      this.#unpublished?.delete(provision)
      this.lifetime.hold(services.withdraw(provision))
    })
    if (this.#unpublished) this.#unpublished.add(provision)
    else services.publish([provision])
    return dispose
  }

  #registerTool(tool: Tool): Disposer {
    const { toolHolders } = this.#chat
    const { name } = tool
    this.lifetime.admit('a tool')
    const remove = this.#addTool(tool)
    // Whoever hears of the new tool may have withdrawn a service that this `apply` needs.
    if (!this.lifetime.live) remove()
    this.lifetime.admit('a tool')
    toolHolders.set(name, this.scope.pluginId)
    this.tools.add(name)
    this.#changed()
    return this.lifetime.tie(() => {
      toolHolders.delete(name)
      this.tools.delete(name)
      this.#changed()
      remove()
    })
  }

  #addTool(tool: Tool): Disposer {
    try {
      return this.#chat.owner.addTool(bindTool(tool, this.lifetime))
    } catch (error) {
      if (!isRefusal(error, 'TOOL_NAME_TAKEN')) throw error
      throw this.#taken('tool', tool.name, this.#chat.toolHolders.get(tool.name))
    }
  }

  #taken(kind: 'tool' | 'service', name: string, holder: string | undefined): Refusal {
    const { catalog } = this.#chat
    if (holder === this.scope.pluginId) return new Refusal(catalog, 'REGISTRATION_REPEATED', { kind, name })
    return new Refusal(catalog, 'REGISTRATION_TAKEN', { kind, name, holder })
  }
}
