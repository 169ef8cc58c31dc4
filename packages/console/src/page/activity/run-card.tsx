import type { ReactNode } from 'react'
import type { RunSummary } from '../../wire.js'
import { api, useQuery } from '../api.js'
import { useNow } from '../use-now.js'
import { count, duration, modeNames, visible } from '../words.js'
import { Output } from './output.js'
import { Program } from './program.js'
import { Timeline } from './timeline.js'
import { type CardProps, useIsCutOff, WorkCard } from './work-card.js'

interface Props extends CardProps {
  readonly run: RunSummary
  /** Under the editor a card starts open, and the program is already in sight. */
  readonly underEditor?: boolean
}

type State = 'unknown' | 'queued' | 'running' | 'aborted' | 'failed' | 'mixed' | 'done'

function stateOf({ durationMs, queued, failure, failedCalls }: RunSummary, isCutOff: boolean): State {
  if (durationMs === undefined) return isCutOff ? 'unknown' : queued ? 'queued' : 'running'
  if (failure) return failure.kind === 'abort' ? 'aborted' : 'failed'
  return failedCalls ? 'mixed' : 'done'
}

const INSTEAD_OF_OUTPUT: Partial<Record<State, string>> = {
  queued: 'It waits for another run to end. Its time budget starts when it does.',
  running: 'The output arrives when the run ends.',
  unknown: 'How this run ended is unknown, and it may have had effects.',
}

export function RunCard({ run, underEditor = false, children, ...card }: Props): ReactNode {
  const { chatId, runId, failure, failedCalls = 0, queuedMs = 0 } = run
  const isCutOff = useIsCutOff(run)
  const state = stateOf(run, isCutOff)
  const now = useNow(state === 'running')
  const elapsed = state === 'running' ? now - run.startedAt : run.durationMs
  const title = visible(failure?.headline ?? run.title)
  const note = INSTEAD_OF_OUTPUT[state]
  return (
    <WorkCard
      {...card}
      startsOpen={card.startsOpen ?? underEditor}
      kind="run"
      label={run.title}
      state={state}
      stateLabel={state === 'mixed' ? 'ended, but not every call succeeded' : state}
      work={run}
      heading={
        <>
          <span className="title" title={title}>
            {title}
          </span>
          {failure && (
            <span className="description" title={run.title}>
              {visible(run.title)}
            </span>
          )}
        </>
      }
      marks={
        <>
          {run.mode !== 'read-only' && <span className={`badge ${run.mode}`}>{modeNames[run.mode]}</span>}
          {run.callCount > 0 && <span className="meta">{count(run.callCount, 'call')}</span>}
          {failedCalls > 0 && <span className="badge failed">{failedCalls.toLocaleString('en')} failed</span>}
        </>
      }
      took={elapsed === undefined ? undefined : duration(Math.max(elapsed - queuedMs, 0))}
      stop={() => api('stopRun', { chatId, runId })}
    >
      <Facts run={run} />
      {!underEditor && <Program run={run} />}
      {run.callCount > 0 && <Timeline run={run} isCutOff={isCutOff} />}
      {note ? <p className="note">{note}</p> : <Output run={run} />}
      {children}
    </WorkCard>
  )
}

function Facts({ run }: { run: RunSummary }): ReactNode {
  const { chatId, runId } = run
  const { reason, queuedMs, shortened } = useQuery('runFacts', { chatId, runId }, run.queuedMs).data ?? {}
  return (
    <>
      {reason && (
        <p className="run-reason">
          <strong>Allowed {modeNames[run.mode]} for this run.</strong> Its reason: <q>{visible(reason)}</q>
        </p>
      )}
      {queuedMs !== undefined && <p className="note">It was queued for {duration(queuedMs)}.</p>}
      {shortened && (
        <p className="note caution">
          Newer runs needed the room, so the long parts of this one are cut, with … where something is
          missing.
        </p>
      )}
    </>
  )
}
