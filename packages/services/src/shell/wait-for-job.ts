import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Catalog, isRefusal, messageOf, Refusal } from '@oda/error-catalog'
import { onAbort } from '@oda/util/internal'
import { defaultFileLimits as limits } from '../files/limits.js'
import type { Tell } from '../tell.js'
import { runJob } from '../worker/run-job.js'
import { timeLimit } from './create-shell.js'
import type { Job } from './job.js'

/** Under the 60 seconds after which MCP clients give up. */
const DEFAULT_WAIT_MS = 30_000
/** A job that prints without pause is looked at this often. */
const PAUSE_MS = 20

export interface JobWait {
  /** A regular expression. Without one, the wait is for the job's end. */
  readonly pattern: string | undefined
  readonly timeoutMs: number | undefined
  readonly signal: AbortSignal
  /** The chat whose turn a match takes. */
  readonly owner: string | undefined
}

/** Waits until the unread output matches, the job ends or the time is up. Resolves to whether it matched. */
export async function waitForJob(job: Job, wait: JobWait, catalog: Catalog, tell: Tell): Promise<boolean> {
  const timeoutMs = timeLimit(wait.timeoutMs ?? DEFAULT_WAIT_MS, catalog, tell)
  const matches = matcher(wait, catalog, tell)
  const over = new AbortController()
  const deadline = setTimeout(() => over.abort(), timeoutMs)
  const stopListening = onAbort(wait.signal, () => over.abort())
  try {
    for (;;) {
      // The job goes on during a match, so these are taken before it.
      const [hasEnded, isOver] = [job.status.state !== 'running', over.signal.aborted]
      const changed = once(job, 'change', over).catch(() => {})
      if (await matches?.(job.unread())) return true
      if (hasEnded) return false
      if (isOver) break
      await changed
      await sleep(PAUSE_MS)
    }
    const { stdout, stderr } = job.kept()
    tell('JOB_WAIT_OVER', { timeoutMs, wasRead: (await matches?.([stdout, stderr])) ?? false })
    return false
  } finally {
    over.abort()
    clearTimeout(deadline)
    stopListening()
  }
}

/** Matches in a thread, so that no pattern can stall the host. */
function matcher(
  { pattern, signal, owner }: JobWait,
  catalog: Catalog,
  tell: Tell,
): ((texts: string[]) => Promise<boolean>) | undefined {
  if (pattern === undefined) return undefined
  const unusable = (detail: string): Refusal => new Refusal(catalog, 'JOB_PATTERN_INVALID', { detail })
  let expression: RegExp
  try {
    expression = new RegExp(pattern, 'm')
  } catch (error) {
    throw unusable(messageOf(error))
  }
  return texts =>
    runJob(
      'match',
      { path: 'waitFor', limits, expression, texts },
      { guard: { catalog }, signal, tell, owner },
    ).catch((error: unknown) => {
      throw isRefusal(error, 'FS_PATTERN_TOO_SLOW')
        ? unusable(`matching it took over ${limits.matchMs} ms`)
        : error
    })
}
