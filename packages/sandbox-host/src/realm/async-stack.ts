import { AsyncResource, createHook, executionAsyncId } from 'node:async_hooks'
import { runInContext } from 'node:vm'
import { sideContext } from './side-context.js'

/** The keys under which Node keeps a promise's async ids. They are not exported, but every resource has them. */
export function asyncIdKeys(): { id: symbol | undefined; trigger: symbol | undefined } {
  const keys = Object.getOwnPropertySymbols(new AsyncResource('oda', { requireManualDestroy: true }))
  const named = (name: string): symbol | undefined => keys.find(key => key.description === name)
  return { id: named('async_id_symbol'), trigger: named('trigger_async_id_symbol') }
}

/** Node's `before` hook skips a promise whose id is 0, and its `after` hook pops the id that the promise has by then. */
const POP_ONE = `(key, id) => {
  const promise = Promise.resolve().then(() => { promise[key] = id })
  promise[key] = 0
}`

/**
 * Terminated code never leaves the async scopes that it had entered, and Node ends the process when it finds its stack
 * of them uneven. This pops scopes until `asyncId` is the current one again.
 */
export function unwindAsyncStack(asyncId: number): void {
  if (executionAsyncId() === asyncId) return
  const key = asyncIdKeys().id
  if (!key) return
  const popOne = runInContext(POP_ONE, sideContext()) as (key: symbol, id: number) => void
  // Promises have hooks only while some async hook is enabled.
  const hook = createHook({ before() {} }).enable()
  for (let top = executionAsyncId(); top !== asyncId && top > 0; ) {
    popOne(key, top)
    runInContext('', sideContext())
    top = executionAsyncId() === top ? asyncId : executionAsyncId()
  }
  hook.disable()
}
