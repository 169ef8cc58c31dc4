import { type Context, createContext, Script } from 'node:vm'

const callJob = /* @__PURE__ */ new Script('job()', { filename: 'oda:sandbox' })
let side: Context | undefined

/** A context that holds no half's code, and drains its own microtasks at the end of each script. */
function sideContext(): Context {
  side ??= createContext({}, { microtaskMode: 'afterEvaluate' })
  return side
}

/** Runs `job`, and says whether it ended in time. If not, it was terminated: no `catch` or `finally` of it ran. */
export function runWithTimeout(job: () => void, timeoutMs: number): boolean {
  const context = sideContext()
  context.job = job
  try {
    callJob.runInContext(context, { timeout: Math.min(Math.ceil(timeoutMs), 2 ** 31), displayErrors: false })
    return true
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false
    throw error
  } finally {
    context.job = undefined
  }
}
