import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { createContext, runInContext } from 'node:vm'
import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import { onAbort } from '@oda/util/internal'
import type { Tell } from '../tell.js'
import { timeLimit } from './create-shell.js'
import type { Job } from './job.js'

/** Under the 60 seconds after which MCP clients give up. */
const DEFAULT_WAIT_MS = 30_000
/** A pattern is matched on the host's thread. */
const MATCH_MS = 250
/** A job that prints without pause is looked at this often. */
const PAUSE_MS = 20

export interface JobWait {
  /** A regular expression. Without one, the wait is for the job's end. */
  readonly pattern: string | undefined
  readonly timeoutMs: number | undefined
  readonly signal: AbortSignal
}

/** Waits until the unread output matches, the job ends or the time is up. Resolves to whether it matched. */
export async function waitForJob(job: Job, wait: JobWait, catalog: Catalog, tell: Tell): Promise<boolean> {
  const timeoutMs = timeLimit(wait.timeoutMs ?? DEFAULT_WAIT_MS, catalog, tell)
  const matches = wait.pattern === undefined ? undefined : matcher(wait.pattern, catalog)
  const over = new AbortController()
  const deadline = setTimeout(() => over.abort(), timeoutMs)
  const stopListening = onAbort(wait.signal, () => over.abort())
  try {
    while (!matches?.(job.unread())) {
      if (job.status.state !== 'running') return false
      if (over.signal.aborted) {
        const { stdout, stderr } = job.kept()
        tell('JOB_WAIT_OVER', { timeoutMs, wasRead: matches?.([stdout, stderr]) ?? false })
        return false
      }
      await once(job, 'change', over).catch(() => {})
      await sleep(PAUSE_MS)
    }
    return true
  } finally {
    clearTimeout(deadline)
    stopListening()
  }
}

function matcher(source: string, catalog: Catalog): (texts: string[]) => boolean {
  const context = createContext({ source })
  return texts => {
    context.texts = texts
    try {
      return (
        runInContext("texts.some(text => RegExp(source, 'm').test(text))", context, { timeout: MATCH_MS }) ===
        true
      )
    } catch (error) {
      const isSlow = Reflect.get(Object(error), 'code') === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
      const detail = isSlow ? `matching it took over ${MATCH_MS} ms` : messageOf(error)
      throw new Refusal(catalog, 'JOB_PATTERN_INVALID', { detail })
    }
  }
}
