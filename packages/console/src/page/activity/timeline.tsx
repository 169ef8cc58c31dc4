import { type ReactNode, useState } from 'react'
import type { CallSummary, RunSummary } from '../../wire.js'
import { useQuery } from '../api.js'
import { Icon } from '../parts/icon.js'
import { Problem, Section, Toggle } from '../parts/layout.js'
import { Pager } from '../parts/pager.js'
import { useNow } from '../use-now.js'
import { count, duration } from '../words.js'
import { CallDetails } from './call-details.js'
import { CallName } from './call-name.js'

/** A run's calls, each with a bar that shows when it ran. While the run works, the newest are shown. */
export function Timeline({ run }: { run: RunSummary }): ReactNode {
  const { chatId, runId, startedAt, durationMs } = run
  const [page, setPage] = useState(durationMs === undefined ? undefined : 0)
  const { data, error } = useQuery('calls', { chatId, runId, page }, run.revision)
  const now = useNow(durationMs === undefined)
  const unrecorded = data && durationMs !== undefined ? run.callCount - data.total : 0
  return (
    <Section title="Calls" aside={<Pager shown={data} onPage={setPage} />}>
      <Problem text={error} />
      <ol className="timeline">
        {data?.items.map(call => (
          <Row
            key={call.callId}
            call={call}
            run={run}
            now={now}
            span={Math.max(durationMs ?? now - startedAt, 1)}
          />
        ))}
      </ol>
      {unrecorded > 0 && <p className="note">{count(unrecorded, 'later call')} ran without a record.</p>}
    </Section>
  )
}

function Row({
  call,
  run,
  now,
  span,
}: {
  call: CallSummary
  run: RunSummary
  now: number
  span: number
}): ReactNode {
  const [open, setOpen] = useState(false)
  const took = call.durationMs ?? Math.max(now - call.startedAt, 0)
  const share = (ms: number): string => `${Math.min(Math.max(ms / span, 0), 1) * 100}%`
  return (
    <li className={`call ${call.state}`}>
      <Toggle open={open} onToggle={setOpen}>
        <Icon name={call.state} label={call.state} />
        <CallName call={call} />
        <span className="glimpse">{call.args}</span>
        <span className="glimpse result">{call.result}</span>
        <span className="track">
          <span className="bar" style={{ left: share(call.startedAt - run.startedAt), width: share(took) }} />
        </span>
        <span className="took">{duration(took)}</span>
      </Toggle>
      {open && <CallDetails call={call} runId={run.runId} />}
    </li>
  )
}
