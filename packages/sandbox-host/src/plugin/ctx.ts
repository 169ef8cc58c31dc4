import type { Disposer, PluginScope } from '@oda/protocol'
import type { Callable } from '../realm/kit.js'
import type { RunningHalf } from '../running-half.js'
import { createVerbs } from './verbs.js'

const TIMER_VERBS = ['timeout', 'interval', 'throttle', 'debounce']

/** What `await`, `JSON.stringify` and printers look for on any object. They are not asking for a service. */
const PROBES = new Set(['then', 'toJSON', 'inspect', '__esModule', '$$typeof', 'nodeType'])

/** The read-only context of one `apply`. */
export function createCtx(
  half: RunningHalf,
  scope: PluginScope,
  inject: readonly string[],
  registerTool: (tool: unknown) => Disposer,
): object {
  const declared = new Set(inject)
  const opened = new Map<string, unknown>()
  const service = (name: string): unknown => {
    if (!declared.has(name)) throw half.refusal('HALF_SERVICE_NOT_INJECTED', { name })
    // A cleanup may still need a service that has just left, and that is the reason for the cleanup.
    const found = scope.service(name) ?? (scope.signal.aborted ? opened.get(name) : undefined)
    opened.set(name, found)
    return half.membrane.toHalf(found)
  }
  const verbs = createVerbs(half, scope, { registerTool, provided: name => declared.add(name) })
  for (const verb of TIMER_VERBS) {
    verbs[verb] = half.expose(verb, (...args) => {
      const timer = service('timer') as Record<string, Callable>
      return Reflect.apply(timer[verb] as Callable, timer, args)
    })
  }
  const readOnly = (action: 'assign' | 'delete', fixedName?: string) => (_verbs: unknown, key: unknown) => {
    throw half.refusal('HALF_CTX_READ_ONLY', { name: fixedName ?? String(key), action })
  }
  const traps = half.exposeAll({
    get(_verbs, key) {
      if (typeof key !== 'string' || key in verbs) return Reflect.get(verbs, key as PropertyKey) as unknown
      return PROBES.has(key) && !declared.has(key) ? undefined : service(key)
    },
    has: (_verbs, key) => (key as PropertyKey) in verbs || declared.has(key as string),
    set: readOnly('assign'),
    defineProperty: readOnly('assign'),
    deleteProperty: readOnly('delete'),
    setPrototypeOf: readOnly('assign', '__proto__'),
  })
  return new Proxy(verbs, traps)
}
