import { defaultCatalog, Refusal } from '@oda/error-catalog'
import { createSlots } from './slots.js'
import { timer } from './timers.js'

type Listener = (...args: unknown[]) => unknown
type Disposer = () => void

const isFunction = (value: unknown): value is Listener => typeof value === 'function'
const yieldsCleanups = (value: unknown): value is Iterable<unknown> | AsyncIterable<unknown> =>
  typeof value === 'object' && value !== null && (Symbol.iterator in value || Symbol.asyncIterator in value)

/** The `ctx` of a browser half: the host half's verbs, within one frame. */
export function createContext(container: Element, report: (error: unknown) => void): object {
  const listeners = new Set<{ event: string; listener: Listener }>()

  function effect(work: () => unknown): Disposer {
    const cleanups: Listener[] = []
    const result = work()
    const gather = async (): Promise<void> => {
      for await (const cleanup of yieldsCleanups(result) ? result : [result])
        if (isFunction(cleanup)) cleanups.unshift(cleanup)
    }
    if (isFunction(result)) return once(result)
    const gathered = gather()
    return once(() =>
      gathered.then(async () => {
        for (const cleanup of cleanups) await cleanup()
      }),
    )
  }

  function on(event: string, listener: Listener): Disposer {
    const entry = { event, listener }
    listeners.add(entry)
    return () => void listeners.delete(entry)
  }

  const services = new Map<string, unknown>([
    ['timer', timer],
    ['slots', createSlots(container, effect, report)],
  ])
  const verbs: Record<string | symbol, unknown> = {
    ...timer,
    effect,
    on,
    once(event: string, listener: Listener): Disposer {
      const off = on(event, (...args) => {
        off()
        return listener(...args)
      })
      return off
    },
    emit(event: string, ...args: unknown[]): void {
      for (const entry of Array.from(listeners)) if (entry.event === event) entry.listener(...args)
    },
    get: (name: string): unknown => services.get(name),
    provide(name: string, service: unknown): Disposer {
      services.set(name, service)
      return () => {
        if (services.get(name) === service) services.delete(name)
      }
    },
  }
  return new Proxy(verbs, {
    get: (_verbs, name) => verbs[name] ?? services.get(String(name)),
    set(_verbs, name) {
      throw new Refusal(defaultCatalog, 'HALF_CTX_READ_ONLY', { name: String(name), action: 'assign' })
    },
  })
}

function once(work: Listener): Disposer {
  let done = false
  return () => {
    if (!done) work()
    done = true
  }
}
