import { messageOf, Refusal } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import {
  type AdoptedSchema,
  type CallOptions,
  type CallResult,
  callExpression,
  type ProgramTool,
  type ToolMode,
} from '@oda/protocol'
import type { Call } from './call.js'
import type { CallPath } from './call-path.js'
import type { Events } from './events.js'
import type { History } from './history.js'
import type { Layers } from './layers.js'
import { onAbort } from './on-abort.js'
import { type Origin, RECORD_ROOM } from './origin.js'
import { errorResult, successResult } from './results.js'
import type { ToolTable } from './tool-table.js'

export interface DirectParts {
  readonly layers: Layers
  readonly tools: ToolTable
  readonly path: CallPath
  readonly history: History
  readonly events: Events
  readonly programTool: ProgramTool
  readonly programInput: AdoptedSchema
}

/** Calls that come from outside a program. Whatever goes wrong becomes a result. */
export class DirectCalls {
  readonly #live = new Set<Call>()
  readonly #results = new Set<Promise<CallResult>>()
  #closed = false

  constructor(private readonly parts: DirectParts) {}

  call(
    name: string,
    args: unknown,
    toolMode: ToolMode,
    options: CallOptions | undefined,
  ): Promise<CallResult> {
    const result = this.#call(name, args, toolMode, options ?? {})
      .catch((error: unknown) => errorResult(error, this.parts.layers.redact))
      .finally(() => this.#results.delete(result))
    this.#results.add(result)
    return result
  }

  async close(): Promise<void> {
    this.#closed = true
    for (const call of this.#live) call.cancel()
    await Promise.all(this.#results)
  }

  async #call(name: string, given: unknown, toolMode: ToolMode, options: CallOptions): Promise<CallResult> {
    const { layers, path, history, events } = this.parts
    const { signal, onEvent } = options
    if (this.#closed) throw new Refusal(layers.catalog, 'CHAT_CLOSED', {})
    const target = this.#route(name, toolMode)
    const args = this.#copyArguments(given)
    const origin: Origin = {
      runId: undefined,
      live: this.#live,
      allowed: new Set(),
      emit: event => events.emit(event, onEvent),
      room: () => RECORD_ROOM,
      keep: record => history.keepDirectCall(record),
    }
    const call = path.begin(target.name, args, origin)
    if (signal?.aborted) call.cancel()
    const stopListening = signal && onAbort(signal, () => call.cancel())
    try {
      return await target.perform(args, call)
    } catch (error) {
      call.fail(error)
      throw error
    } finally {
      stopListening?.()
    }
  }

  #route(
    name: string,
    toolMode: ToolMode,
  ): { name: string; perform(args: Json, call: Call): Promise<CallResult> } {
    const { layers, tools, path, programTool } = this.parts
    if (name === programTool.name) {
      if (toolMode === 'direct') throw new Refusal(layers.catalog, 'PROGRAMS_NOT_OFFERED', {})
      return { name, perform: (args, call) => this.#runProgram(args, call) }
    }
    const target = tools.find(name)
    if (!target) throw tools.unknown(name, toolMode === 'direct' ? [] : [programTool.name])
    const known = typeof target === 'function' ? { name, path: name.split(/\.(.*)/s, 2) } : target
    if (toolMode === 'code') {
      throw new Refusal(layers.catalog, 'TOOL_ONLY_IN_PROGRAMS', { name, call: callExpression(known.path) })
    }
    return {
      name: known.name,
      perform: async (args, call) => {
        const { value, encoded, content } = await path.perform(target, args, call)
        return successResult(value, encoded, content)
      },
    }
  }

  async #runProgram(args: Json, call: Call): Promise<CallResult> {
    const { path, programTool, programInput } = this.parts
    const result = await programTool.run(path.accepted(await programInput.check(args)), call.context)
    const failed = call.cancelled ? 'aborted' : 'failed'
    call.end({ state: result.isError ? failed : 'done', text: result.text })
    return result
  }

  /** A copy, so that what was approved is what runs. A top-level `undefined` was left out, as it is on any wire. */
  #copyArguments(given: unknown): Json {
    const { json, catalog } = this.parts.layers
    let args = given ?? {}
    if (Object.getPrototypeOf(args) === Object.prototype) {
      args = Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined))
    }
    try {
      return json.cloneJson(args)
    } catch (error) {
      throw new Refusal(catalog, 'CALL_ARGUMENTS_NOT_JSON', { detail: messageOf(error) }, { cause: error })
    }
  }
}
