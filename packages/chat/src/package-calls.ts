import { AsyncResource } from 'node:async_hooks'
import { isRefusal, messageOf, Refusal } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import type { PackageCall } from '@oda/protocol'
import { onAbort } from '@oda/util/internal'
import type { Call } from './call.js'
import type { ChatCore } from './chat-core.js'
import { Notices } from './notices.js'
import { type Origin, ROOMS } from './origin.js'

/**
 * Calls that packages make. They give what a program would get. They take none of a run's places for calls, which the
 * outer calls that wait for them may have filled.
 */
export class PackageCalls {
  readonly #live = new Set<Call>()

  constructor(private readonly parts: ChatCore) {}

  async call(name: string, given: Json, { pluginId, from, isStarting, signal }: PackageCall): Promise<Json> {
    const { settings, tools, path } = this.parts
    const { catalog, json } = settings
    const target = tools.find(name)
    const toolName = typeof target === 'object' ? target.name : name
    let call: Call | undefined
    let stopListening: (() => void)[] = []
    try {
      if (name === 'run_code') throw new Refusal(catalog, 'PACKAGE_CANNOT_RUN_CODE', {})
      if (!target) throw tools.unknown(name)
      if (signal.aborted || from?.signal.aborted) throw new Refusal(catalog, 'CALL_ABORTED', { name })
      const args = json.cloneJson(given)
      const parent = from && path.underWay.get(from.callId)
      const outer = parent ?? (isStarting ? this.#startOf(pluginId) : undefined)
      call = path.begin(toolName, args, this.#origin(pluginId, parent, outer))
      this.#refuseCycle(call)
      stopListening = [signal, parent?.signal].map(ending => onAbort(ending, () => call?.cancel()))
      const { value, encoded } = await path.perform(target, args, call)
      return encoded === undefined ? value : (JSON.parse(encoded) as Json)
    } catch (error) {
      call?.fail(error)
      throw this.#callError(toolName, call?.notRun ?? error)
    } finally {
      for (const stop of stopListening) stop()
    }
  }

  #startOf(pluginId: string): Call | undefined {
    return [...this.parts.path.underWay.values()].find(call => startedBy(call) === pluginId)
  }

  #refuseCycle(call: Call): void {
    const chain = [...call.outerCalls].reverse().concat(call).map(stepOf)
    if (chain.indexOf(stepOf(call)) === chain.length - 1) return
    throw new Refusal(this.parts.settings.catalog, 'PACKAGE_CALL_CYCLE', { chain })
  }

  /** A call that nobody awaits may outlast its parent, so it is never among the live calls of the parent's run. */
  #origin(pluginId: string, parent: Call | undefined, outer: Call | undefined): Origin {
    const { history, events, path } = this.parts
    const above = parent?.origin
    const caller = outer?.origin.caller ?? new AsyncResource('oda.call')
    return {
      runId: above?.runId,
      pluginId,
      parentCallId: parent?.context.callId,
      outer,
      caller,
      span: outer?.span,
      notices: above?.notices ?? new Notices(),
      live: this.#live,
      allowed: above?.allowed ?? new Set(),
      // Whoever waits for the outer call hears of this one too, and so can put its question to the person.
      emit: event =>
        outer && path.underWay.has(outer.context.callId)
          ? outer.origin.emit(event)
          : caller.runInAsyncScope(() => events.emit(event)),
      room: part => above?.room(part) ?? ROOMS[part],
      keep: (record, spent) => (above ? above.keep(record, spent) : history.keepDirectCall(record, spent)),
    }
  }

  /** As in a program, nothing of the thrown value is handed on but its message and its plain `data`. */
  #callError(toolName: string, error: unknown): Error {
    const { json } = this.parts.settings
    const data = (error as { data?: unknown } | null | undefined)?.data
    return Object.assign(new Error(messageOf(error)), {
      name: 'ToolCallError',
      toolName,
      ...(isRefusal(error) && { code: error.code }),
      ...(!json.checkJson(data) && { data: json.cloneJson(data) }),
    })
  }
}

/** The plugin that a call starts, if it is one to `package_run`. */
function startedBy({ name, args }: Call): string | undefined {
  const pluginId = name === 'package_run' && (args as { pluginId?: Json } | null)?.pluginId
  return typeof pluginId === 'string' ? pluginId : undefined
}

/** One package may start another, so the starts of different plugins are different steps. */
function stepOf(call: Call): string {
  const pluginId = startedBy(call)
  return pluginId === undefined ? call.name : `${call.name}(${pluginId})`
}
