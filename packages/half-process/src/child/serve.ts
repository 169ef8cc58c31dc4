import { createLosslessJson } from '@oda/lossless-json'
import type { Plugin } from '@oda/protocol'
import { sandboxHostWith } from '@oda/sandbox-host/internal'
import { errorFromWire } from '../wire/errors.js'
import type { ChildSettings } from '../wire/start.js'
import { Line } from './line.js'
import { AppliedScope, RemoteScope } from './scopes.js'
import { Services } from './services.js'
import { Tools } from './tools.js'
import type { Workings } from './workings.js'

/** Runs the halves that the host sends, with the standard sandbox host, on scopes that stand for the host's. */
export function serve({ syncMs, asksForWords }: ChildSettings, onApplied: () => void): void {
  const line = new Line(asksForWords)
  const { catalog } = line
  const json = createLosslessJson({ catalog })
  const callbacks: Workings['callbacks'] = new Map()
  const tools = new Tools(line, json)
  const services = new Services(line, callbacks)
  const workings: Workings = { line, callbacks, tools, services }
  const scopes = new Map<number, RemoteScope>()
  const plugins = new WeakMap<RemoteScope, Plugin>()
  let latest: string | undefined

  function onEnter(pluginId: string): void {
    if (pluginId !== latest) line.tell('entered', { pluginId, rss: process.memoryUsage.rss() })
    latest = pluginId
  }
  const sandboxHost = sandboxHostWith({ syncMs, catalog, json, schemas: tools.schemas, onEnter })

  line.serve({
    ...line.links.handlers,
    ...tools.handlers,
    async evaluate({ scope: id, source, ...facts }) {
      const scope = new RemoteScope(workings, id, facts)
      scopes.set(id, scope)
      const plugin = await sandboxHost.evaluate(source, scope)
      plugins.set(scope, plugin)
      return [...plugin.inject]
    },
    async apply({ half: halfId, scope: id, callsTools }) {
      const half = scopes.get(halfId)
      const plugin = half && plugins.get(half)
      if (!plugin) throw new RangeError(`there is no plugin ${halfId}`)
      const scope = new AppliedScope(workings, id, half, plugin.inject, callsTools)
      scopes.set(id, scope)
      await plugin.apply(scope)
      onApplied()
    },
    abort: ({ scope, reason }) => scopes.get(scope)?.abort(errorFromWire(reason)),
    ended({ scope }) {
      scopes.get(scope)?.end()
      scopes.delete(scope)
    },
    run: async ({ key, args }) => (await callbacks.get(key)?.(args)) as undefined,
    event: ({ key, args }) => void callbacks.get(key)?.(...args),
    request({ key, stream }) {
      const link = line.links.open(stream)
      if (!callbacks.get(key)?.(link)) link.destroy()
    },
    forgetService: ({ key }) => void services.provided.delete(key),
  })
}
