import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import type { HttpServerConfig } from '@oda/config'
import { serverAuth } from '../oauth/server-auth.js'
import { settlesWithin } from '@oda/util/internal'
import { fetchInto, STAND_IN_ID } from './http-bodies.js'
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
    tokenFile === undefined || authorized
      ? undefined
      : serverAuth(name, config, { tokenFile, secrets, catalog })
  let current: StreamableHTTPClientTransport | undefined
  let lose: (cause: string) => void
  const lost = new Promise<string>(resolve => (lose = resolve))
  return {
    // A server of both revisions often gives the older one no session, and so no cancellation or list changes.
    openings: ['auto', 'legacy'],
    lost,
    transport(inbox) {
      current = new StreamableHTTPClientTransport(url, {
        requestInit: { headers },
        reconnectionOptions: RESUMING,
        ...auth,
        fetch: fetchInto(inbox, auth?.fetch ?? fetch, lose),
      })
      // The only message that the SDK reads itself is a JSON-RPC error in the body of an HTTP 400.
      current.onmessage = (message): void => {
        if ('id' in message && message.id !== STAND_IN_ID) inbox.receive(Buffer.from(JSON.stringify(message)))
      }
      return current
    },
    lastWords: () => '',
    async close() {
      if (!current) return
      await settlesWithin(current.terminateSession(), GOODBYE_MS)
      await current.close()
    },
  }
}
