import type { AccessMode } from '@oda/protocol'
import { useEffect, useState } from 'react'
import * as z from 'zod'
import type { RunSummary, Snapshot } from '../../wire.js'
import { api, useAction } from '../api.js'
import { failureLine } from '../parts/failure-line.js'
import { useTabState } from '../use-stored.js'

const startedSchema = z.object({ chatId: z.string(), runId: z.string() })

interface Runs {
  /** This tab's last run, or else the last of any editor. */
  readonly last: RunSummary | undefined
  /** The editors' other runs that are still at work. */
  readonly working: readonly RunSummary[]
  readonly error: string | undefined
  /** `seconds` is the time budget as it was typed. */
  readonly start: (code: string, mode: AccessMode, seconds: string) => void
}

export function useRuns({ runs, editorRuns = [] }: Snapshot): Runs {
  const [started, setStarted] = useTabState('run', startedSchema)
  const { perform, error } = useAction()
  const start = (code: string, mode: AccessMode, seconds: string): void => {
    // What is no number goes as 0, which Oda refuses with the range that it takes.
    const budget = Number.isFinite(Number(seconds)) ? Math.ceil(Number(seconds) * 1000) : 0
    const timeoutMs = seconds.trim() ? budget : undefined
    perform(async () => setStarted(await api('run', { code, mode, timeoutMs })))
  }
  const summaryOf = (ref: typeof started): RunSummary | undefined =>
    runs.find(({ chatId, runId }) => chatId === ref?.chatId && runId === ref.runId)
  const own = editorRuns.flatMap(ref => summaryOf(ref) ?? [])
  const last = summaryOf(started) ?? own[0]
  const working = own.filter(run => run !== last && run.durationMs === undefined)
  return { last, working, error, start }
}

/** The line that the failure of `run` names, while `code` is the program that failed. */
export function useFailedLine(run: RunSummary | undefined, code: string): number | undefined {
  const [failed, setFailed] = useState<{ program: string; line: number | undefined }>()
  const { chatId, runId } = (run?.failure && run) ?? {}
  useEffect(() => {
    if (chatId === undefined || runId === undefined) return undefined
    let wanted = true
    const ref = { chatId, runId }
    Promise.all([api('program', ref), api('ending', ref)]).then(
      ([program, { failure = '' }]) => wanted && setFailed({ program, line: failureLine(failure) }),
      // The run's card asks for the same, and says why it failed.
      () => {},
    )
    return () => {
      wanted = false
      setFailed(undefined)
    }
  }, [chatId, runId])
  return failed?.program === code ? failed.line : undefined
}
