import { executionAsyncId } from 'node:async_hooks'
import { interceptRejections } from './interception.js'
import { claimReason } from './rejections.js'

/**
 * Terminated code never leaves the async scopes that it had entered, and Node ends the process when it finds its stack
 * of them uneven. An uncaught exception leaves the same disorder, and Node's handler for one is the only way to clear
 * the stack. So the handler is given an error that is claimed, and that no listener hears of.
 */
export function unwindAsyncStack(asyncId: number): void {
  if (executionAsyncId() === asyncId) return
  const notice = new Error('a host half was aborted')
  claimReason(notice, () => {})
  interceptRejections()
  const node = process as { _fatalException?: (error: Error, fromPromise: boolean) => boolean }
  node._fatalException?.(notice, true)
}
