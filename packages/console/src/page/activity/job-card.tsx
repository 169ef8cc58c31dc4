import { type ReactNode, useState } from 'react'
import type { JobSummary } from '../../wire.js'
import { api, useAction, useQuery } from '../api.js'
import { Block, Data } from '../parts/code.js'
import { Icon } from '../parts/icon.js'
import { Problem, Section, StopButton, Toggle } from '../parts/layout.js'
import { useNow } from '../use-now.js'
import { duration, modeNames, timeOfDay, visible } from '../words.js'

const REFRESH_MS = 1000

export function JobCard({ job, owner }: { job: JobSummary; owner: string | undefined }): ReactNode {
  const { chatId, jobId, exitCode } = job
  const running = job.state === 'running'
  const [open, setOpen] = useState(false)
  const stop = useAction()
  const now = useNow(running)
  const ending = job.state === 'stopped' ? 'aborted' : exitCode === 0 ? 'done' : 'failed'
  const state = running ? 'running' : ending
  return (
    <article className={`card run ${state}`} aria-label={jobId}>
      <header>
        <Toggle open={open} onToggle={setOpen}>
          <Icon name={state} label={job.state} />
          <span className="title">{visible(job.command)}</span>
          <span className="badge">{jobId}</span>
          {owner && <span className="badge">{owner}</span>}
          {job.mode !== 'read-only' && <span className={`badge ${job.mode}`}>{modeNames[job.mode]}</span>}
          {!running && (
            <span className="meta">{exitCode === undefined ? job.state : `exit code ${exitCode}`}</span>
          )}
          <span className="took">{duration(job.durationMs ?? Math.max(now - job.startedAt, 0))}</span>
          <time className="meta">{timeOfDay(job.startedAt)}</time>
        </Toggle>
        {running && <StopButton onStop={() => stop.perform(() => api('stopJob', { chatId, jobId }))} />}
      </header>
      <Problem text={stop.error} />
      {open && (
        <div className="body">
          <Section title="Command">
            <Data value={job.command} label="Command" />
          </Section>
          <JobOutput job={job} revision={running && Math.floor(now / REFRESH_MS)} />
        </div>
      )}
    </article>
  )
}

function JobOutput({ job: { chatId, jobId }, revision }: { job: JobSummary; revision: unknown }): ReactNode {
  const { data, error } = useQuery('jobOutput', { chatId, jobId }, revision)
  if (!data) return <Problem text={error} />
  const streams = Object.entries(data).filter(([, { length }]) => length > 0)
  if (streams.length === 0) return <p className="note">No output.</p>
  return streams.map(([name, { text, length }]) => (
    <Section
      key={name}
      title={name}
      aside={text.length < length && <span className="meta">Only the end is shown</span>}
    >
      <Block label={name}>{visible(text)}</Block>
    </Section>
  ))
}
