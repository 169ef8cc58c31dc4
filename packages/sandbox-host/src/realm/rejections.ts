import { AsyncResource, executionAsyncResource } from 'node:async_hooks'
import { types } from 'node:util'

type Report = (reason: unknown) => void
type Emit = (this: unknown, event: string | symbol, ...args: unknown[]) => boolean

const byPrototype = new WeakMap<object, Report>()
const byReason = new WeakMap<object, Report>()
let idKeys: symbol[] | undefined
let installed: Emit | undefined

/** The keys under which Node keeps a promise's async ids. They are not exported, but every resource has them. */
function asyncIdKeys(): symbol[] {
  const resource = new AsyncResource('oda', { requireManualDestroy: true })
  return Object.getOwnPropertySymbols(resource).filter(key => key.description?.endsWith('async_id_symbol'))
}

/** Sends to `report` the unhandled rejections of every promise that inherits from `prototype`. */
export function claimPromises(prototype: object, report: Report): void {
  byPrototype.set(prototype, report)
  // Under --unhandled-rejections=strict Node raises the reason without naming the promise. But while it does so, a
  // promise that has async ids is the current async resource.
  idKeys ??= asyncIdKeys()
  for (const key of idKeys) Object.defineProperty(prototype, key, { value: 0, writable: true })
}

/** The same for a half's error that host code leaves unhandled, as code that ran its callback may. */
export function claimReason(reason: unknown, report: Report): void {
  if (typeof reason === 'object' && reason !== null) byReason.set(reason, report)
}

function claimantOf(promise: unknown, reason?: unknown): Report | undefined {
  let link: unknown = promise
  while (typeof link === 'object' && link !== null && !types.isProxy(link)) {
    const report = byPrototype.get(link)
    if (report) return report
    link = Object.getPrototypeOf(link)
  }
  return byReason.get(reason as object)
}

function intercept(event: string | symbol, [first, second]: unknown[]): boolean {
  switch (event) {
    case 'unhandledRejection': {
      const report = claimantOf(second, first)
      report?.(first)
      return report !== undefined
    }
    case 'rejectionHandled':
      return claimantOf(first) !== undefined
    case 'uncaughtException':
    case 'uncaughtExceptionMonitor': {
      if (second === 'unhandledRejection') return claimantOf(executionAsyncResource(), first) !== undefined
      // An EventTarget, such as an AbortSignal, raises what its listeners throw as an uncaught exception.
      const report = claimantOf(undefined, first)
      if (event === 'uncaughtException') report?.(first)
      return report !== undefined
    }
    default:
      return false
  }
}

/**
 * Node tracks rejections for the whole process. A listener would neither hide a half's from other listeners nor leave
 * the default crash in place for the embedder's, so `process.emit` is wrapped. Other libraries swap that method too,
 * which is why this is called after every stretch.
 */
export function interceptRejections(): void {
  const emitter = process as unknown as { emit: Emit }
  const { emit } = emitter
  if (emit === installed) return
  installed = function (event, ...args) {
    return intercept(event, args) || emit.call(this, event, ...args)
  }
  emitter.emit = installed
}
