import { isRefusal, messageOf } from '@oda/error-catalog'
import type { Access, AccessMode, CodeRunner, Denied, RunOutcome, RunRequest } from '@oda/protocol'
import type { LiveRun } from '@oda/protocol/internal'
import type { Unreturned } from './next-try.js'

/** A run's outcome, and what the runner told beside it. */
export interface RunReport {
  outcome: RunOutcome
  /** The returned value as JSON text. */
  json?: string
  denied?: Denied
  unreturned?: Unreturned
  /** Set if the runner rejected the request. */
  turnedDown?: { readonly code?: string }
}

/** A run that has begun always ends, also when the runner turns the request down. */
export async function runProgram(
  runner: CodeRunner,
  request: Access & Pick<RunRequest, 'program' | 'timeoutMs'>,
  live: LiveRun,
): Promise<RunReport> {
  const told: Omit<RunReport, 'outcome'> = {}
  try {
    const outcome = await runner.run({
      ...request,
      tables: { tools: live.table },
      signal: live.signal,
      onQueued: isQueued => live.setQueued?.(isQueued),
      onValueText: json => void (told.json = json),
      onDenied: denied => void (told.denied = denied),
      onUnreturned: unreturned => void (told.unreturned = unreturned),
    })
    return { ...told, outcome }
  } catch (error) {
    return {
      ...told,
      ...refusedRun(error, request.mode),
      turnedDown: isRefusal(error) ? { code: error.code } : {},
    }
  }
}

export function refusedRun(error: unknown, mode: AccessMode): RunReport {
  const failure = { kind: 'exception', message: messageOf(error) } as const
  return {
    outcome: { failure, logs: [], sandbox: { mode, backend: 'none', enforcement: 'none', denied: false } },
  }
}
