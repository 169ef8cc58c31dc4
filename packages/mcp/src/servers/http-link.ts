import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import type { HttpServerConfig } from '@oda/config'
import { serverAuth } from '../oauth/server-auth.js'
import { within } from '../timers.js'
import type { Link } from './link.js'
import { requestTarget } from './request-target.js'
import type { Setup } from './setup.js'

const GOODBYE_MS = 500
/** A broken stream is resumed, which repeats no call. The call fails once these tries have, so they are quick. */
const RESUMING = {
  initialReconnectionDelay: 200,
  maxReconnectionDelay: 1000,
  reconnectionDelayGrowFactor: 1.5,
  maxRetries: 2,
}

export function httpLink(config: HttpServerConfig, { name, tokenFile, secrets, catalog }: Setup): Link {
  const { url, headers, authorized } = requestTarget(config)
  const auth =
    tokenFile === undefined || authorized ? {} : serverAuth(name, config, { tokenFile, secrets, catalog })
  let current: StreamableHTTPClientTransport | undefined
  return {
    // A server of both revisions often gives the older one no session, and so no cancellation or list changes.
    openings: ['auto', 'legacy'],
    lost: new Promise(() => {}),
    transport: () =>
      (current = new StreamableHTTPClientTransport(url, {
        requestInit: { headers },
        reconnectionOptions: RESUMING,
        ...auth,
      })),
    lastWords: () => '',
    async close() {
      if (!current) return
      await within(GOODBYE_MS, current.terminateSession())
      await current.close()
    },
  }
}
