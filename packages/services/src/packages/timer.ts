import type { Catalog } from '@oda/error-catalog'
import type { Disposer, ServiceProvider } from '@oda/protocol'
import * as z from 'zod'
import { checked } from './arguments.js'
import { timerDocs } from './docs.js'
import { ignorable } from './ignorable.js'
import { PendingTimers } from './pending-timers.js'
import { PackageWarnings } from './warnings.js'

type Callback = (...args: unknown[]) => unknown
type Limited = ((...args: unknown[]) => void) & { dispose: Disposer }

const delaySchema = z.object({
  // A deadline that has passed gives a negative delay, and means now.
  ms: z
    .custom<number>(ms => typeof ms === 'number' && !Number.isNaN(ms), 'expected a number of milliseconds')
    .transform(ms => Math.max(0, ms)),
})
const callbackSchema = z.object({
  callback: z.custom<Callback>(
    value => typeof value === 'function',
    'expected a function as the first argument',
  ),
  ...delaySchema.shape,
})

export function timerService(catalog: Catalog): ServiceProvider {
  return {
    description: 'Timeouts, intervals, throttling and debouncing that end when the package stops.',
    docs: timerDocs,
    open(scope) {
      const timers = new PendingTimers(scope, catalog)
      const warnings = new PackageWarnings(scope, catalog)

      function accept<T extends z.ZodType>(method: string, schema: T, args: unknown): z.output<T> {
        if (timers.stopped) throw timers.refusal(method)
        return checked(catalog, method, schema, args)
      }

      return {
        timeout(first: unknown, second?: unknown, ...more: unknown[]): Disposer | Promise<void> {
          const method = 'timer.timeout'
          if (typeof first !== 'function' && second === undefined) {
            return ignorable(
              new Promise((resolve, reject) => {
                const { ms } = accept(method, delaySchema, { ms: first })
                timers.after(ms, resolve, () => reject(timers.refusal(method)))
              }),
            )
          }
          const { callback, ms } = accept(method, callbackSchema, { callback: first, ms: second ?? 0 })
          if (more.length > 0) warnings.tell('SERVICE_ARGUMENTS_IGNORED', { method })
          return timers.after(ms, () => timers.call(callback))
        },
        interval(
          first: unknown,
          second?: unknown,
          ...more: unknown[]
        ): Disposer | AsyncIterableIterator<undefined> {
          const method = 'timer.interval'
          if (typeof first !== 'function' && second === undefined) {
            return ticks(timers, accept(method, delaySchema, { ms: first }).ms)
          }
          const { callback, ms } = accept(method, callbackSchema, { callback: first, ms: second })
          if (more.length > 0) warnings.tell('SERVICE_ARGUMENTS_IGNORED', { method })
          return timers.every(ms, () => timers.call(callback))
        },
        throttle: (callback: unknown, ms: unknown) =>
          throttled(timers, accept('timer.throttle', callbackSchema, { callback, ms })),
        debounce: (callback: unknown, ms: unknown) =>
          debounced(timers, accept('timer.debounce', callbackSchema, { callback, ms })),
      }
    },
  }
}

/** A tick that nobody is waiting for is dropped, so a slow loop never has a backlog. */
function ticks(timers: PendingTimers, ms: number): AsyncIterableIterator<undefined> {
  const waiting: ((result: IteratorResult<undefined>) => void)[] = []
  let done = false
  const finish = (): IteratorResult<undefined> => {
    done = true
    cancel()
    for (const wake of waiting.splice(0)) wake({ done: true, value: undefined })
    return { done: true, value: undefined }
  }
  const cancel = timers.every(ms, () => waiting.shift()?.({ done: false, value: undefined }), finish)
  const iterator: AsyncIterableIterator<undefined> = {
    next: () => (done ? Promise.resolve(finish()) : new Promise(resolve => waiting.push(resolve))),
    return: () => Promise.resolve(finish()),
    [Symbol.asyncIterator]: () => iterator,
  }
  return iterator
}

function throttled(timers: PendingTimers, { callback, ms }: z.output<typeof callbackSchema>): Limited {
  let cancelPause: Disposer | undefined
  let latest: unknown[] | undefined
  const fire = (args: unknown[]): void => {
    latest = undefined
    cancelPause = timers.after(ms, () => {
      cancelPause = undefined
      if (latest) fire(latest)
    })
    timers.call(callback, args)
  }
  const onCall = (args: unknown[]): void => {
    if (cancelPause) latest = args
    else fire(args)
  }
  return limited(timers, onCall, () => cancelPause?.())
}

function debounced(timers: PendingTimers, { callback, ms }: z.output<typeof callbackSchema>): Limited {
  let cancel: Disposer | undefined
  const onCall = (args: unknown[]): void => {
    cancel?.()
    cancel = timers.after(ms, () => timers.call(callback, args))
  }
  return limited(timers, onCall, () => cancel?.())
}

function limited(timers: PendingTimers, onCall: (args: unknown[]) => void, cancel: Disposer): Limited {
  let disposed = false
  const call = (...args: unknown[]): void => {
    if (!disposed && !timers.stopped) onCall(args)
  }
  const dispose = (): void => {
    disposed = true
    cancel()
  }
  return Object.assign(call, { dispose })
}
