import { messageOf } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import type { PluginScope } from '@oda/protocol'
import { Slots, withoutUndefined } from '@oda/util/internal'
import { define } from '../objects.js'
import type { RunningHalf } from '../running-half.js'

/**
 * Calls at once for one outer call, and for the package outside any. The rest queue. Each outer call has places of its
 * own, because with shared ones the calls that hold them could all be waiting for one that is queued.
 */
const AT_ONCE = 16

/** `ctx.tools.call` for one `apply`. It gives a promise of the half's realm. */
export function toolCaller(half: RunningHalf, scope: PluginScope): (name: unknown, args: unknown) => unknown {
  const { realm, calls } = half
  const ownSlots = new Slots(AT_ONCE)

  function copyArguments(given: unknown): Json {
    try {
      return half.settings.json.cloneJson(withoutUndefined(given === undefined ? {} : given).value)
    } catch (error) {
      throw half.refusal('CALL_ARGUMENTS_NOT_JSON', { detail: messageOf(error) })
    }
  }

  /** Runs under the bound until it first waits. */
  async function call(name: unknown, given: unknown): Promise<Json> {
    if (typeof name !== 'string' || name === '') {
      const needs = "a tool's name as its first argument, such as 'read_file' or 'github.get_issue'"
      throw half.refusal('HALF_ARGUMENT_INVALID', { call: 'ctx.tools.call(name, args)', needs })
    }
    const callTool = scope.callTool?.bind(scope)
    if (!callTool) throw half.refusal('PACKAGE_CALLS_UNSUPPORTED', {})
    const args = copyArguments(given)
    const outer = calls.current(scope.chat.id)
    const slots = outer ? (outer.slots ??= new Slots(AT_ONCE)) : ownSlots
    // The chat must not be called from inside a stretch, where the half's time could run out in the middle of its work.
    await Promise.resolve()
    const signal = outer?.signal ?? scope.signal
    return slots
      .run(signal, () => callTool(name, args, { from: outer?.context, signal }))
      .catch((error: unknown) => {
        const isGivenUp = outer?.signal.aborted && error === outer.signal.reason
        throw isGivenUp ? half.refusal('CALL_ABORTED', { name }) : error
      })
  }

  return (name, args) => {
    // Made now, so that its stack leads to the half's own line.
    const failure = new realm.kit.ToolCallError()
    const { stack = '' } = failure
    const resume = realm.continuation()
    const described = (error: unknown): Error => {
      const message = messageOf(error)
      const { toolName = name, code, data } = Object(error) as Record<string, unknown>
      define(failure, 'message', message, false)
      define(failure, 'stack', `ToolCallError: ${message}${stack.replace(/^.*/, '')}`, false)
      define(failure, 'toolName', toolName)
      if (typeof code === 'string') define(failure, 'code', code)
      if (data !== undefined) define(failure, 'data', half.jsonToHalf(data))
      return failure
    }
    return new realm.intrinsics.Promise((resolve, reject) => {
      const settle = (how: () => void): void =>
        resume(() => {
          try {
            how()
          } catch (error) {
            reject(half.membrane.toHalf(error))
          }
        })
      call(name, args).then(
        value => settle(() => resolve(half.jsonToHalf(value))),
        (error: unknown) => settle(() => reject(described(error))),
      )
    })
  }
}
