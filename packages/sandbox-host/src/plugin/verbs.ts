import type { Disposer, PluginScope } from '@oda/protocol'
import type { Callable } from '../realm/kit.js'
import type { RunningHalf } from '../running-half.js'
import { toolCaller } from '../tools/call-tool.js'
import { exposeDisposer, startEffect } from './effects.js'

interface Hooks {
  registerTool(tool: unknown): Disposer
  /** The plugin has provided this service, and so may use it without declaring it. */
  provided(name: string): void
}

/** The members of `ctx` that need no `inject`. */
export function createVerbs(half: RunningHalf, scope: PluginScope, hooks: Hooks): Record<string, unknown> {
  const { membrane } = half
  const nameIn = (call: string, name: unknown): string => {
    if (typeof name === 'string' && name !== '') return name
    throw half.refusal('HALF_ARGUMENT_INVALID', {
      call,
      needs: 'a non-empty string as its first argument',
    })
  }
  const functionIn = (call: string, given: unknown): Callable => {
    if (typeof given === 'function') return given as Callable
    throw half.refusal('HALF_ARGUMENT_INVALID', { call, needs: 'a function' })
  }
  const listen = (verb: 'on' | 'once') => (event: unknown, given: unknown) => {
    const call = `ctx.${verb}(event, listener)`
    const name = nameIn(call, event)
    const listener = membrane.toHost(functionIn(call, given)) as Callable
    const dispose = scope.on(name, (...args) => {
      if (verb === 'once') dispose()
      try {
        // A rejection is left unhandled here, and so is recorded on this package, not on the one that emitted.
        if (name === 'tools/change') half.calls.outside(() => listener(...args))
        else listener(...args)
      } catch (error) {
        scope.report(error)
      }
    })
    return exposeDisposer(half, dispose)
  }
  const described = (): { name: string }[] =>
    scope
      .tools()
      .map(({ name, description, inputSchema }) => ({ name, description, parameters: inputSchema }))
  const copy = (value: unknown): unknown => value && half.realm.kit.parseJson(JSON.stringify(value))
  const tools = half.exposeAll({
    register: tool => exposeDisposer(half, hooks.registerTool(tool)),
    call: toolCaller(half, scope),
    schemas: () => copy(described()),
    get: name => copy(described().find(tool => tool.name === name)),
  })
  const verbs = half.exposeAll({
    effect(setup, label) {
      const named = typeof label === 'string' ? label : undefined
      return exposeDisposer(half, startEffect(half, scope, functionIn('ctx.effect(fn)', setup), named))
    },
    on: listen('on'),
    once: listen('once'),
    emit(event, ...args) {
      scope.emit(nameIn('ctx.emit(event, …)', event), ...args.map(arg => membrane.toHostLive(arg)))
    },
    provide(given, service) {
      const name = nameIn('ctx.provide(name, value)', given)
      const dispose = scope.provide(name, membrane.toHostLive(service))
      hooks.provided(name)
      return exposeDisposer(half, dispose)
    },
    get: name => (name === 'tools' ? tools : membrane.toHalf(scope.service(nameIn('ctx.get(name)', name)))),
  })
  return Object.assign(verbs, { tools })
}
