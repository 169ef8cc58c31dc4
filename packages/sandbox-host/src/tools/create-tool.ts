import type { Json } from '@oda/lossless-json'
import type { PluginScope, Tool } from '@oda/protocol'
import { LONGEST_TIMER_MS, onAbort, settlesWithin } from '@oda/util/internal'
import type { RunningHalf } from '../running-half.js'
import { type HalfToolContext, Presenter } from './presenter.js'
import type { ToolDefinition } from './read-definition.js'
import { Turns } from './turns.js'

/** How long a call that was given up keeps its turn, so that one that ignores its signal cannot block the tool. */
const WIND_DOWN_MS = 1000

/** The tool that the chat calls for a definition. */
export function createTool(definition: ToolDefinition, half: RunningHalf, scope: PluginScope): Tool {
  const { name, description, inputSchema, outputSchema, timeoutMs, isConcurrencySafe } = definition
  const turns = new Turns()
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

  async function run(args: unknown, exec: unknown, controller: AbortController): Promise<Json> {
    const { signal } = controller
    const givenUp = new Promise<never>((_, reject) => onAbort(signal, () => reject(signal.reason)))
    givenUp.catch(() => {})
    const turn = turns.take(await isShared(args))
    let work: Promise<Json> | undefined
    let timer: NodeJS.Timeout | undefined
    try {
      await Promise.race([givenUp, turn.ready])
      if (timeoutMs !== undefined) {
        const expire = (): void => controller.abort(half.refusal('HALF_TOOL_TIMED_OUT', { name, timeoutMs }))
        timer = setTimeout(expire, Math.min(timeoutMs, LONGEST_TIMER_MS))
      }
      work = half.call(
        () => {
          signal.throwIfAborted()
          return definition.execute(half.jsonToHalf(args), half.membrane.toHalf(exec))
        },
        value => half.jsonToHost(value, `tool "${name}" execute result`),
        scope.signal,
      )
      return await Promise.race([givenUp, work])
    } finally {
      clearTimeout(timer)
      if (work && signal.aborted) void settlesWithin(work, WIND_DOWN_MS).then(() => turn.release())
      else turn.release()
    }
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
      return await run(args, exec, controller)
    } catch (error) {
      throw await presenter.finalizeError(exec, error)
    } finally {
      for (const stop of unlisten) stop()
    }
  }

  return { name, description, inputSchema, outputSchema, execute, ...presenter.methods() }
}
