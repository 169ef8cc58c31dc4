import { Refusal } from '@oda/error-catalog'
import type { PluginScope } from '@oda/types'
import { onAbort } from '@oda/util/internal'
import type { ChatContext } from './context.js'
import type { Lifetime } from './lifetime.js'

/** Further calls are refused and not queued: those in flight may be waiting for them. */
const MOST_IN_FLIGHT = 2000

interface Caller {
  readonly chat: ChatContext
  readonly lifetime: Lifetime
  readonly pluginId: string
  isStarting(): boolean
}

/** A scope's `callTool`, if the chat lets packages call its tools. The calls end when `lifetime` starts to stop. */
export function toolCalls(caller: Caller): Pick<PluginScope, 'callTool'> {
  const { chat, lifetime, pluginId } = caller
  const callTool = chat.owner.callTool?.bind(chat.owner)
  if (!callTool) return {}
  let inFlight = 0
  return {
    async callTool(name, args, { from, signal } = {}) {
      if (inFlight >= MOST_IN_FLIGHT)
        throw new Refusal(chat.catalog, 'PACKAGE_CALLS_TOO_MANY', { pluginId, limit: MOST_IN_FLIGHT })
      const call = new AbortController()
      const detach = [signal, from?.signal].map(given => onAbort(given, () => call.abort(given?.reason)))
      inFlight++
      try {
        return await lifetime.until(
          () =>
            callTool(name, args, { pluginId, from, isStarting: caller.isStarting(), signal: call.signal }),
          reason => call.abort(reason),
        )
      } finally {
        inFlight--
        for (const stop of detach) stop()
      }
    },
  }
}
