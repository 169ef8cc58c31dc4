import type { ServerConfig } from '@oda/config'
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
  const { catalog = oda.layers.catalog } = options
  const all = Object.entries(servers).map(
    ([name, config]) => new Server(oda, setupFor(name, config, catalog, options)),
  )
  return {
    settled: () => Promise.all(all.map(server => server.settled())),
    async close() {
      await Promise.all(all.map(server => server.close()))
    },
  }
}
