import { AsyncResource } from 'node:async_hooks'
import { messageOf, Refusal } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import {
  type AdoptedSchema,
  type CallOptions,
  type CallResult,
  callExpression,
  type JsonSchema,
  type ToolMode,
} from '@oda/protocol'
import { type ProgramTool, resultBoundProblem } from '@oda/protocol/internal'
import { onAbort } from '@oda/util/internal'
import { boundedResult } from './bounded-result.js'
import { LostTools } from './lost-tools.js'
import type { Call } from './call.js'
import type { ChatCore } from './chat-core.js'
import { copyArguments } from './copy-arguments.js'
import { groupNamed, memberCall } from './direct-tools.js'
import { Notices } from './notices.js'
import { type Origin, ROOMS } from './origin.js'
import { errorResult, successResult, withNotices } from './results.js'

interface DirectParts extends ChatCore {
  readonly chatId: string
  readonly programTool: ProgramTool
  readonly programInput: AdoptedSchema
}

type Options = CallOptions & Pick<Origin, 'by'>

interface Route {
  readonly name: string
  /** Absent while the tool has not arrived. */
  readonly inputSchema: JsonSchema | undefined
  perform(args: Json, call: Call): Promise<CallResult>
}

/** Calls that come from outside a program. Whatever goes wrong becomes a result. */
export class DirectCalls {
  readonly #live = new Set<Call>()
  readonly #results = new Set<Promise<CallResult>>()
  #closed = false

  readonly #lostTools = new LostTools()

  constructor(private readonly parts: DirectParts) {
    parts.events.subscribe(event => this.#lostTools.hear(event))
  }

  call(name: string, args: unknown, toolMode: ToolMode, options: Options): Promise<CallResult> {
    const result = this.#answer(name, args, toolMode, options).finally(() => this.#results.delete(result))
    this.#results.add(result)
    return result
  }

  async close(): Promise<void> {
    this.#closed = true
    for (const call of this.#live) call.cancel()
    await Promise.all(this.#results)
  }

  async #answer(name: string, given: unknown, toolMode: ToolMode, options: Options): Promise<CallResult> {
    const { chatId, settings, path } = this.parts
    const { maxResultCharacters = Infinity, toolCallId } = options
    const problems = resultBoundProblem(maxResultCharacters)
    if (problems)
      return errorResult(
        new Refusal(settings.catalog, 'OPTIONS_INVALID', { caller: 'chat.call', problems }),
        settings,
      )
    let call: Call | undefined
    let stopListening: (() => void) | undefined
    let result: CallResult
    try {
      if (this.#closed) throw new Refusal(settings.catalog, 'CHAT_CLOSED', {})
      const meant = this.#ungrouped(name, given)
      const route = this.#route(meant.name, toolMode)
      const args = this.#copyArguments(meant.args ?? {}, route.inputSchema)
      call = path.begin(route.name, args, this.#origin(options), toolCallId)
      stopListening = onAbort(options.signal, () => call?.cancel())
      result = await route.perform(args, call)
    } catch (error) {
      if (call) call.fail(error)
      else settings.tracer?.refused({ chatId, name, toolCallId }, error)
      result = errorResult(error, settings)
    } finally {
      stopListening?.()
    }
    const hints = result.isError ? this.#lostTools.notices(result.text, settings.catalog) : []
    return boundedResult(withNotices(result, hints), call, { maxResultCharacters, toolMode }, this.parts)
  }

  /** A call to a group of tools stands for a call to one of them. */
  #ungrouped(name: string, args: unknown): { name: string; args: unknown } {
    const { settings, tools, programTool } = this.parts
    const group = name === programTool.name ? undefined : groupNamed(tools.index, name)
    return group ? memberCall(group, args, settings.catalog) : { name, args }
  }

  #origin({ by, onEvent }: Options): Origin {
    const { history, events } = this.parts
    const caller = new AsyncResource('oda.call')
    return {
      runId: undefined,
      by,
      caller,
      notices: new Notices(),
      live: this.#live,
      allowed: new Set(),
      emit: event => caller.runInAsyncScope(() => events.emit(event, onEvent)),
      room: part => ROOMS[part],
      keep: (record, spent) => history.keepDirectCall(record, spent),
    }
  }

  #route(name: string, toolMode: ToolMode): Route {
    const { settings, tools, path, programTool, programInput } = this.parts
    if (name === programTool.name) {
      if (toolMode === 'direct') throw new Refusal(settings.catalog, 'PROGRAMS_NOT_OFFERED', {})
      return {
        name,
        inputSchema: programInput.jsonSchema,
        perform: (args, call) => call.traced(() => this.#runProgram(args, call)),
      }
    }
    const target = tools.find(name)
    if (!target) throw tools.unknown(name, toolMode === 'direct' ? [] : [programTool.name])
    const known = typeof target === 'function' ? { name, path: name.split(/\.(.*)/s, 2) } : target
    if (toolMode === 'code') {
      throw new Refusal(settings.catalog, 'TOOL_ONLY_IN_PROGRAMS', { name, call: callExpression(known.path) })
    }
    return {
      name: known.name,
      inputSchema: typeof target === 'function' ? undefined : target.inputSchema,
      perform: async (args, call) => {
        const result = await path.perform(target, args, call).then(
          ({ value, encoded, content }) => successResult(value, encoded, content),
          // Callers know every aborted call by the one code, whether or not it ran.
          (error: unknown): CallResult =>
            call.notRun
              ? { ...errorResult(call.notRun, settings), code: 'CALL_ABORTED' }
              : errorResult(error, settings),
        )
        return withNotices(result, call.origin.notices.lines(settings.catalog))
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

  #copyArguments(given: unknown, schema: JsonSchema | undefined): Json {
    const { catalog } = this.parts.settings
    try {
      return copyArguments(given, schema, this.parts.settings)
    } catch (error) {
      throw new Refusal(catalog, 'CALL_ARGUMENTS_NOT_JSON', { detail: messageOf(error) }, { cause: error })
    }
  }
}
