import type { ServerConfig } from '@oda/config'
import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Oda } from '@oda/runtime'
import { Server } from './server.js'
import type { Servers, ServersOptions } from './servers.js'
import { setupFor } from './setup.js'

/** Offers each server's tools as `tools.<server>.<tool>`. Returns at once; the servers connect side by side. */
export function connectServers(
  oda: Oda,
  servers: Readonly<Record<string, ServerConfig>>,
  options: ServersOptions = {},
): Servers {
  const { catalog = oda.layers.catalog, unavailableServers = [], secrets } = options
  const listeners = new Set<() => void>()
  const changed = (): void => {
    for (const listener of listeners) listener()
  }
  const all = [
    ...Object.entries(servers).map(
      ([name, config]) => new Server(oda, setupFor(name, config, catalog, options), changed),
    ),
    ...unavailableServers.map(({ name, problem }) =>
      unavailableServer(oda, name, secrets?.redact(problem) ?? problem, catalog),
    ),
  ]
  return {
    settled: () => Promise.all(all.map(server => server.settled())),
    reports: () => all.map(server => server.report()),
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    reconnect: name => all.find(server => server.name === name)?.reconnect(),
    async close() {
      await Promise.all(all.map(server => server.close()))
    },
  }
}

/** Holds the server's namespace, so that a call to it gets the problem in place of "unknown tool". */
function unavailableServer(
  oda: Oda,
  name: string,
  problem: string,
  catalog: Catalog,
): Pick<Server, 'name' | 'settled' | 'report' | 'reconnect' | 'close'> {
  const stopExpecting = oda.expectTools(name, () =>
    Promise.reject(new Refusal(catalog, 'SERVER_MISCONFIGURED', { server: name, problem })),
  )
  const lastError = { message: problem, at: Date.now() }
  return {
    name,
    settled: async () => ({ name, tools: 0, problem }),
    report: () => ({ name, state: 'unusable', lastError, tools: [] }),
    reconnect() {},
    close: async () => stopExpecting(),
  }
}
