import { setImmediate } from 'node:timers'
import { intercept, isClaimed } from './rejections.js'

type Emit = (this: unknown, event: string | symbol, ...args: unknown[]) => boolean

const emitter = process as unknown as { emit: Emit }
/** Each of our wrappers, with the own property of `process` that it replaced, if there was one. */
const replaced = new WeakMap<Emit, PropertyDescriptor | undefined>()
let holders = 0
let liveErrors = 0
const collected = /* @__PURE__ */ new FinalizationRegistry<undefined>(() => {
  if (--liveErrors === 0) process.off('uncaughtExceptionMonitor', onUncaught)
})

/**
 * Node tracks rejections for the whole process. A listener would neither hide a half's from other listeners nor leave
 * the default crash in place for the embedder's, so `process.emit` is wrapped. Other libraries swap that method too,
 * which is why this is called after every stretch.
 */
export function interceptRejections(): void {
  const { emit } = emitter
  if (holders === 0 || replaced.has(emit)) return
  const wrapper: Emit = function (event, ...args) {
    // A library that wrapped this one has since put it back.
    if (holders === 0) unwrap()
    return intercept(event, args) || emit.call(this, event, ...args)
  }
  replaced.set(wrapper, Object.getOwnPropertyDescriptor(process, 'emit'))
  emitter.emit = wrapper
}

/** Keeps the wrapper in place until the returned function is called, and Node has raised what was rejected by then. */
export function holdInterception(): () => Promise<void> {
  holders++
  return async () => {
    await new Promise(resolve => setImmediate(resolve))
    if (--holders > 0) return
    unwrap()
    if (liveErrors > 0 && !process.listeners('uncaughtExceptionMonitor').includes(onUncaught))
      process.on('uncaughtExceptionMonitor', onUncaught)
  }
}

/**
 * Host code that has been given a half's error may leave it unhandled long after the last half has stopped. While such
 * an error exists, a monitor stands in for the wrapper. Unlike other listeners, it changes nothing by being there.
 */
export function watchForLateRaise(error: object): void {
  liveErrors++
  collected.register(error, undefined)
}

function onUncaught(error: unknown): void {
  if (!isClaimed(error)) return
  const release = holdInterception()
  interceptRejections()
  void release()
}

/** A wrapper that another library has wrapped in turn must stay. It passes on all that is not a half's. */
function unwrap(): void {
  while (replaced.has(emitter.emit)) {
    const property = replaced.get(emitter.emit)
    if (property) Object.defineProperty(process, 'emit', property)
    else if (!Object.hasOwn(process, 'emit') || !Reflect.deleteProperty(process, 'emit')) return
  }
}
