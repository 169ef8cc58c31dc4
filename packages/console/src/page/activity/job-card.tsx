import type { ReactNode } from 'react'
import type { JobSummary } from '../../wire.js'
import { api, useQuery } from '../api.js'
import { Block, Data } from '../parts/code.js'
import { Problem, Section } from '../parts/layout.js'
import { useNow } from '../use-now.js'
import { duration, modeNames, visible } from '../words.js'
import { type CardProps, useIsCutOff, WorkCard } from './work-card.js'

const REFRESH_MS = 1000

export function JobCard({ job, children, ...card }: CardProps & { readonly job: JobSummary }): ReactNode {
  const { chatId, jobId, exitCode } = job
  const hasEnded = job.state !== 'running'
  const unended = useIsCutOff(job) ? 'unknown' : 'running'
  const ending = job.state === 'stopped' ? 'aborted' : exitCode === 0 ? 'done' : 'failed'
  const state = hasEnded ? ending : unended
  const now = useNow(state === 'running')
  const elapsed = state === 'running' ? Math.max(now - job.startedAt, 0) : job.durationMs
  return (
    <WorkCard
      {...card}
      kind="run"
      label={jobId}
      state={state}
      stateLabel={hasEnded ? job.state : state}
      work={job}
      heading={<span className="title">{visible(job.command)}</span>}
      marks={
        <>
          <span className="badge">{jobId}</span>
          {job.mode !== 'read-only' && <span className={`badge ${job.mode}`}>{modeNames[job.mode]}</span>}
          {hasEnded && (
            <span className="meta">{exitCode === undefined ? job.state : `exit code ${exitCode}`}</span>
          )}
        </>
      }
      took={elapsed === undefined ? undefined : duration(elapsed)}
      stop={() => api('stopJob', { chatId, jobId })}
    >
      <Section title="Command">
        <Data value={job.command} label="Command" />
      </Section>
      {!job.interrupted && <JobOutput job={job} revision={!hasEnded && Math.floor(now / REFRESH_MS)} />}
      {state === 'unknown' && (
        <p className="note">How this job ended is unknown, and it may have had effects.</p>
      )}
      {children}
    </WorkCard>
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
