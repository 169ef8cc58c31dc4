import { type ReactNode, useState } from 'react'
import type { RunSummary } from '../../wire.js'
import { api, useAction, useQuery } from '../api.js'
import { Code } from '../parts/code.js'
import { Icon } from '../parts/icon.js'
import { Problem, Section, StopButton, Toggle } from '../parts/layout.js'
import { useNow } from '../use-now.js'
import { count, duration, modeNames, timeOfDay } from '../words.js'
import { Output } from './output.js'
import { Timeline } from './timeline.js'

interface Props {
  readonly run: RunSummary
  /** Whose chat it is, where there are several. */
  readonly owner?: string | undefined
  /** Under the editor a card starts open, and the program is already in sight. */
  readonly underEditor?: boolean
}

export function RunCard({ run, owner, underEditor = false }: Props): ReactNode {
  const { chatId, runId, failure, durationMs } = run
  const working = durationMs === undefined
  const [open, setOpen] = useState(underEditor)
  const stop = useAction()
  const now = useNow(working)
  const failed = failure?.kind === 'abort' ? 'aborted' : 'failed'
  const state = working ? 'running' : failure ? failed : 'done'
  const title = failure?.headline ?? run.title
  return (
    <article className={`card run ${state}`} aria-label={run.title}>
      <header>
        <Toggle open={open} onToggle={setOpen}>
          <Icon name={state} label={state} />
          <span className="title" title={title}>
            {title}
          </span>
          {run.asks && <span className="badge waiting">Needs an answer</span>}
          {owner && <span className="badge">{owner}</span>}
          {run.mode !== 'read-only' && <span className={`badge ${run.mode}`}>{modeNames[run.mode]}</span>}
          {run.callCount > 0 && <span className="meta">{count(run.callCount, 'call')}</span>}
          <span className="took">{duration(durationMs ?? Math.max(now - run.startedAt, 0))}</span>
          <time className="meta">{timeOfDay(run.startedAt)}</time>
        </Toggle>
        {working && <StopButton onStop={() => stop.perform(() => api('stopRun', { chatId, runId }))} />}
      </header>
      <Problem text={stop.error} />
      {open && (
        <div className="body">
          {!underEditor && <Program run={run} />}
          {run.callCount > 0 && <Timeline run={run} />}
          {working ? <p className="note">The output arrives when the run ends.</p> : <Output run={run} />}
        </div>
      )}
    </article>
  )
}

function Program({ run: { chatId, runId, title, failure } }: { run: RunSummary }): ReactNode {
  const { data, error } = useQuery('program', { chatId, runId })
  return (
    <Section title="Program" aside={failure && <span className="meta">{title}</span>}>
      {data === undefined ? <Problem text={error} /> : <Code code={data} label="Program" />}
    </Section>
  )
}
