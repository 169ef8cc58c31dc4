import { type ReactNode, useState } from 'react'
import type { CallSummary, JobSummary, RunSummary, Snapshot } from '../../wire.js'
import { Icon } from '../parts/icon.js'
import { Empty, Toggle } from '../parts/layout.js'
import { count, duration, timeOfDay } from '../words.js'
import { CallDetails } from './call-details.js'
import { CallName } from './call-name.js'
import { JobCard } from './job-card.js'
import { RunCard } from './run-card.js'

const STEP = 50

type Item = RunSummary | CallSummary | JobSummary

function textOf(item: Item): string {
  if ('jobId' in item) return `${item.jobId} ${item.command}`
  return 'runId' in item
    ? `${item.title} ${item.failure?.headline ?? ''}`
    : `${item.name} ${item.args} ${item.pluginId ?? ''}`
}

const isRunningJob = (item: Item): number => Number('jobId' in item && item.state === 'running')

/** Jobs that still run, then runs, direct calls and the other jobs, newest first. */
export function Activity({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const [filter, setFilter] = useState('')
  const [shown, setShown] = useState(STEP)
  const all = [...snapshot.runs, ...snapshot.calls, ...snapshot.jobs]
    .reverse()
    .sort((a, b) => isRunningJob(b) - isRunningJob(a) || b.startedAt - a.startedAt)
  const items = all.filter(item => textOf(item).toLowerCase().includes(filter.trim().toLowerCase()))
  const hasOwners = new Set(snapshot.chats.map(chat => chat.label)).size > 1
  const ownerOf = (chatId: string): string | undefined =>
    hasOwners ? snapshot.chats.find(chat => chat.chatId === chatId)?.label : undefined
  return (
    <>
      <header className="view-header">
        <h1>Activity</h1>
        {all.length > 0 && (
          <input
            type="search"
            aria-label="Filter activity"
            placeholder="Filter"
            value={filter}
            onChange={event => setFilter(event.target.value)}
          />
        )}
      </header>
      {all.length === 0 && (
        <Empty title="Nothing has run yet">
          <p>An agent's programs and tool calls appear here as they happen.</p>
          <a className="button primary" href="#editor">
            Try a program
          </a>
        </Empty>
      )}
      {all.length > 0 && items.length === 0 && <p className="note">Nothing matches.</p>}
      <div className="stack">
        {items
          .slice(0, shown)
          .map(item =>
            'jobId' in item ? (
              <JobCard key={item.chatId + item.jobId} job={item} owner={ownerOf(item.chatId)} />
            ) : 'runId' in item ? (
              <RunCard key={item.chatId + item.runId} run={item} owner={ownerOf(item.chatId)} />
            ) : (
              <CallCard key={item.chatId + item.callId} call={item} />
            ),
          )}
        {items.length > shown && (
          <button type="button" onClick={() => setShown(shown + STEP)}>
            Show {count(Math.min(items.length - shown, STEP), 'older item')}
          </button>
        )}
      </div>
    </>
  )
}

function CallCard({ call }: { call: CallSummary }): ReactNode {
  const [open, setOpen] = useState(false)
  return (
    <article className={`card direct ${call.state}`} aria-label={call.name}>
      <header>
        <Toggle open={open} onToggle={setOpen}>
          <Icon name={call.state} label={call.state} />
          <CallName call={call} />
          <span className="glimpse">{call.result || call.args}</span>
          {call.asks && <span className="badge waiting">Needs an answer</span>}
          <span className="took">{call.durationMs !== undefined && duration(call.durationMs)}</span>
          <time className="meta">{timeOfDay(call.startedAt)}</time>
        </Toggle>
      </header>
      {open && (
        <div className="body">
          <CallDetails call={call} />
        </div>
      )}
    </article>
  )
}
