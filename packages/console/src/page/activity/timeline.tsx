import { type ReactNode, useState } from 'react'
import type { CallSummary, Filter, RunSummary } from '../../wire.js'
import { useQuery } from '../api.js'
import { Icon } from '../parts/icon.js'
import { Problem, Section, Toggle } from '../parts/layout.js'
import { Pager } from '../parts/pager.js'
import { useNow } from '../use-now.js'
import { count, duration } from '../words.js'
import { CallDetails } from './call-details.js'
import { CallName } from './call-name.js'
import { FEW, FilterBar, isFiltering } from './filter-bar.js'

/** A run's calls, each with a bar that shows when it ran. While the run works, the newest are shown. */
export function Timeline({ run, isCutOff }: { run: RunSummary; isCutOff: boolean }): ReactNode {
  const { chatId, runId, durationMs, queuedMs = 0, failedCalls = 0 } = run
  const isWorking = durationMs === undefined && !isCutOff
  const [page, setPage] = useState(isWorking ? undefined : 0)
  const [filter, setFilter] = useState<Filter>({})
  const { data, error } = useQuery('calls', { chatId, runId, page, ...filter }, run.revision)
  const now = useNow(isWorking)
  const { items = [], unrecorded = 0 } = data ?? {}
  const from = run.startedAt + queuedMs
  const lastSeen = isWorking ? now : Math.max(...items.map(call => call.startedAt + (call.durationMs ?? 0)))
  const span = Math.max(durationMs === undefined ? lastSeen - from : durationMs - queuedMs, 1)
  const unrecordedFailures =
    data && filter.faultsOnly && !filter.text && !isWorking ? failedCalls - data.total : 0
  const onFilter = (next: Filter): void => {
    setFilter(next)
    setPage(isWorking && !isFiltering(next) ? undefined : 0)
  }
  return (
    <Section title="Calls" aside={<Pager shown={data} onPage={setPage} />}>
      {run.callCount > FEW && (
        <FilterBar label="Filter calls" faults="Failed only" filter={filter} onFilter={onFilter} />
      )}
      <Problem text={error} />
      {items.length > 0 && (
        <ol className="timeline">
          {items.map(call => (
            <Row
              key={call.callId}
              call={call}
              runId={runId}
              isCutOff={isCutOff}
              scale={{ from, span, now }}
            />
          ))}
        </ol>
      )}
      {data?.total === 0 && isFiltering(filter) && <p className="note">No call matches.</p>}
      {unrecorded > 0 && (
        <p className="note">
          No record is kept of {count(unrecorded, 'more call')}
          {unrecordedFailures > 0 && `, of which ${unrecordedFailures.toLocaleString('en')} failed`}.
        </p>
      )}
    </Section>
  )
}

interface RowProps {
  readonly call: CallSummary
  readonly runId: string
  readonly isCutOff: boolean
  /** The track begins at the time `from`, and is `span` milliseconds long. */
  readonly scale: { readonly from: number; readonly span: number; readonly now: number }
}

function Row({ call, runId, isCutOff, scale: { from, span, now } }: RowProps): ReactNode {
  const [open, setOpen] = useState(false)
  const isUnknown = isCutOff && call.state === 'running'
  const state = isUnknown ? 'unknown' : call.state
  const hasNoEnd = isCutOff && call.durationMs === undefined
  const took = hasNoEnd ? 0 : (call.durationMs ?? Math.max(now - call.startedAt, 0))
  const share = (ms: number): string => `${Math.min(Math.max(ms / span, 0), 1) * 100}%`
  return (
    <li className={`call ${state}`}>
      <Toggle open={open} onToggle={setOpen}>
        <Icon name={state} label={state} />
        <CallName call={call} />
        <span className="glimpse">{call.args}</span>
        <span className="glimpse result">{isUnknown ? 'may have had effects' : call.result}</span>
        <span className="track">
          <span className="bar" style={{ left: share(call.startedAt - from), width: share(took) }} />
        </span>
        <span className="took">{!hasNoEnd && duration(took)}</span>
      </Toggle>
      {open && <CallDetails call={call} runId={runId} isUnknown={isUnknown} />}
    </li>
  )
}
