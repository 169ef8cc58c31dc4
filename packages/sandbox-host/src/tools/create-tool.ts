import type { Json } from '@oda/lossless-json'
import type { PluginScope, Tool, ToolContext } from '@oda/protocol'
import { LONGEST_TIMER_MS, onAbort, settlesWithin } from '@oda/util/internal'
import type { RunningHalf } from '../running-half.js'
import { type HalfToolContext, Presenter } from './presenter.js'
import type { ToolDefinition } from './read-definition.js'
import { Turn } from './turns.js'

/** How long a call that was given up keeps its turn, so that one that ignores its signal cannot block the tool. */
const WIND_DOWN_MS = 1000

/** The tool that the chat calls for a definition. */
export function createTool(definition: ToolDefinition, half: RunningHalf, scope: PluginScope): Tool {
  const { name, description, inputSchema, outputSchema, timeoutMs, isConcurrencySafe } = definition
  const line = new Set<Turn>()
  const chatId = scope.chat.id
  const presenter = new Presenter(definition, half, scope)

  async function isShared(args: unknown): Promise<boolean> {
    if (!isConcurrencySafe) return false
    const claim = (): unknown => isConcurrencySafe(half.jsonToHalf(args))
    return half
      .call(claim, safe => safe === true, scope.signal)
      .catch((error: unknown) => {
        if (!scope.signal.aborted) scope.report(error)
        return false
      })
  }

  async function run(
    args: unknown,
    exec: unknown,
    context: ToolContext,
    controller: AbortController,
  ): Promise<Json> {
    const { signal } = controller
    const givenUp = new Promise<never>((_, reject) => onAbort(signal, () => reject(signal.reason)))
    givenUp.catch(() => {})
    const turn = new Turn(name, line, await isShared(args), half.calls.outerTurn(chatId, context))
    let work: Promise<Json> | undefined
    let timer: NodeJS.Timeout | undefined
    try {
      const chain = turn.deadlock()
      if (chain) throw half.refusal('PACKAGE_CALL_DEADLOCK', { chain })
      await Promise.race([givenUp, turn.ready])
      if (timeoutMs !== undefined) {
        const expire = (): void => controller.abort(half.refusal('HALF_TOOL_TIMED_OUT', { name, timeoutMs }))
        timer = setTimeout(expire, Math.min(timeoutMs, LONGEST_TIMER_MS))
      }
      work = half.calls.within({ chatId, context, signal, turn }, () =>
        half.call(
          () => {
            signal.throwIfAborted()
            return definition.execute(half.jsonToHalf(args), half.membrane.toHalf(exec))
          },
          value => half.jsonToHost(value, `tool "${name}" execute result`),
          scope.signal,
        ),
      )
      return await Promise.race([givenUp, work])
    } finally {
      clearTimeout(timer)
      if (work && signal.aborted) void settlesWithin(work, WIND_DOWN_MS).then(() => turn.release())
      else turn.release()
    }
  }

  /** Without this, an agent would take "invalid arguments" to be about its own. */
  function noteInnerFailure(error: unknown, context: ToolContext): void {
    if (!(error instanceof Error && error.name === 'ToolCallError' && 'toolName' in error)) return
    const { toolName, message } = error
    if (typeof toolName !== 'string' || message.includes(toolName)) return
    context.notice?.(half.settings.catalog.message('PACKAGE_INNER_CALL_FAILED', { toolName }))
  }

  /** A slip in the half's code has a message that says nothing without its line. */
  function notePlace(error: unknown, context: ToolContext): void {
    if (!(error instanceof TypeError || error instanceof ReferenceError || error instanceof RangeError))
      return
    const place = /^ +at .*?([\w-]+\/host\.js:\d+:\d+)/m.exec(error.stack ?? '')?.[1]
    if (place)
      context.notice?.(half.settings.catalog.message('HALF_TOOL_THREW_AT', { name: error.name, place }))
  }

  async function execute(args: unknown, context: HalfToolContext): Promise<Json> {
    const controller = new AbortController()
    const unlisten = [
      onAbort(context.signal, () => controller.abort(context.signal.reason)),
      onAbort(scope.signal, () => controller.abort(half.ended())),
    ]
    const agent = { session: { id: scope.chat.id, header: { cwd: scope.chat.workspace } } }
    const exec = { callId: context.callId, name, signal: controller.signal, notice: context.notice, agent }
    if (context.state) context.state.exec = exec
    try {
      return await run(args, exec, context, controller)
    } catch (error) {
      noteInnerFailure(error, context)
      notePlace(error, context)
      throw await presenter.finalizeError(exec, error)
    } finally {
      for (const stop of unlisten) stop()
    }
  }

  return { name, description, inputSchema, outputSchema, execute, ...presenter.methods() }
}
