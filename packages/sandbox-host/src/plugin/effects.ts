import type { Disposer, Scope } from '@oda/protocol'
import { settlesWithin } from '@oda/util/internal'
import { isObject } from '../objects.js'
import type { Callable } from '../realm/kit.js'
import type { RunningHalf } from '../running-half.js'

/** How long a stop waits for an async effect to hand over its cleanup. An effect may never end. */
const SETUP_WAIT_MS = 500

export function exposeDisposer(half: RunningHalf, dispose: Disposer): Callable {
  return half.expose('dispose', () => {
    dispose()
  })
}

/** Takes over what `apply` returned. Anything but a function is ignored. */
export function adoptCleanup(half: RunningHalf, scope: Scope, cleanup: unknown): void {
  if (typeof cleanup !== 'function') return
  const run = (): Promise<void> => runCleanup(half, scope, cleanup as Callable)
  if (scope.signal.aborted) void run()
  else scope.defer(run, 'apply')
}

/** `ctx.effect`: runs `setup` now. It may return a cleanup or a promise of one, or yield several. */
export function startEffect(half: RunningHalf, scope: Scope, setup: Callable, label?: string): Disposer {
  const cleanups: Callable[] = []
  let state: 'active' | 'disposing' | 'disposed' = 'active'
  let settingUp: Promise<void> | undefined
  const collect = (cleanup: unknown): void => {
    if (typeof cleanup !== 'function') return
    if (state === 'disposed') void runCleanup(half, scope, cleanup as Callable)
    else cleanups.push(cleanup as Callable)
  }
  const dispose = scope.defer(async () => {
    state = 'disposing'
    if (settingUp) await settlesWithin(settingUp, SETUP_WAIT_MS)
    for (let cleanup = cleanups.pop(); cleanup; cleanup = cleanups.pop()) {
      await runCleanup(half, scope, cleanup)
    }
    state = 'disposed'
  }, label)

  const collectStep = (step: unknown): boolean => {
    const { value, done } = step as IteratorResult<unknown, unknown>
    collect(value)
    return !done && state === 'active'
  }
  const drain = async (iterator: AsyncIterator<unknown>): Promise<void> => {
    while (await half.call(() => iterator.next(), collectStep));
  }
  const follow = (work: Promise<void>): void => {
    settingUp = work
      .catch((error: unknown) => {
        if (!scope.signal.aborted) scope.report(error)
      })
      .finally(() => (settingUp = undefined))
  }

  try {
    const result = setup()
    if (!isObject(result) || typeof result === 'function') collect(result)
    else if ('then' in result) follow(half.call(() => result, collect))
    else if (Symbol.asyncIterator in result)
      follow(drain((result as AsyncIterable<unknown>)[Symbol.asyncIterator]()))
    else if (Symbol.iterator in result) {
      const iterator = (result as Iterable<unknown>)[Symbol.iterator]()
      while (collectStep(iterator.next()));
    }
  } catch (thrown) {
    dispose()
    throw thrown
  }
  return dispose
}

async function runCleanup(half: RunningHalf, scope: Scope, cleanup: Callable): Promise<void> {
  const done = half.call(cleanup, () => {}).catch((error: unknown) => scope.report(error))
  // An abort drops what the half was waiting for, so its cleanup may await something that will never come.
  await (half.realm.state === 'aborted' ? settlesWithin(done, half.settings.syncMs) : done)
}
