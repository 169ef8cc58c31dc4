import { AsyncResource, executionAsyncResource } from 'node:async_hooks'
import { types } from 'node:util'

type Report = (reason: unknown) => void

const byPrototype = new WeakMap<object, Report>()
const byReason = new WeakMap<object, Report>()
let idKeys: symbol[] | undefined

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

/** Whether an exception that is being raised is a half's. */
export function isClaimed(error: unknown): boolean {
  return claimantOf(executionAsyncResource(), error) !== undefined
}

/** Takes an event of the process that is about a half, and says whether it did. */
export function intercept(event: string | symbol, [first, second]: unknown[]): boolean {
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
      if (second === 'unhandledRejection') return isClaimed(first)
      // An EventTarget, such as an AbortSignal, raises what its listeners throw as an uncaught exception.
      const report = claimantOf(undefined, first)
      if (event === 'uncaughtException') report?.(first)
      return report !== undefined
    }
    default:
      return false
  }
}
