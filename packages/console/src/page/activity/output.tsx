import { defaultCatalog } from '@oda/error-catalog'
import type { SandboxFacts } from '@oda/protocol'
import { type ReactNode, useState } from 'react'
import type { Clipped, Filter, RunSummary } from '../../wire.js'
import { address, useQuery } from '../api.js'
import { Block, LogLine } from '../parts/code.js'
import { Problem, Section } from '../parts/layout.js'
import { Pager } from '../parts/pager.js'
import { count, modeNames } from '../words.js'
import { FEW, FilterBar } from './filter-bar.js'
import { Images } from './images.js'

/** What a run that has ended gave. */
export function Output({ run: { chatId, runId } }: { run: RunSummary }): ReactNode {
  const { data, error } = useQuery('ending', { chatId, runId })
  const [page, setPage] = useState(0)
  const [filter, setFilter] = useState<Filter>({})
  const { data: lines, error: linesError } = useQuery('lines', { chatId, runId, page, ...filter })
  if (!data || !lines) return <Problem text={error ?? linesError} />
  const { pictured, failure, abortedCalls, lineCount } = data
  const value = pictured ? pictured.rest : data.value
  const onFilter = (next: Filter): void => {
    setFilter(next)
    setPage(0)
  }
  const aside = (
    <span className="row">
      <Pager shown={lines} onPage={setPage} />
      <a href={address('/output', { chatId, runId })} download>
        Download
      </a>
    </span>
  )
  return (
    <Section title="OUT" aside={aside}>
      {failure && (
        <Block label="Failure" tone="bad">
          {failure}
        </Block>
      )}
      {lineCount > FEW && (
        <FilterBar
          label="Filter printed lines"
          faults="Warnings and errors only"
          filter={filter}
          onFilter={onFilter}
        />
      )}
      {lineCount > 0 && lines.total === 0 && <p className="note">No line matches.</p>}
      {lines.total > 0 && (
        <Block label="Printed lines" key={lines.page}>
          {lines.items.map((line, index) => (
            <LogLine key={index} level={line.level}>
              <Text clipped={line} />
            </LogLine>
          ))}
        </Block>
      )}
      {pictured && <Images images={pictured.images} />}
      {value && (
        <Block label="Returned value">
          <LogLine level="value">
            <Text clipped={value} />
          </LogLine>
        </Block>
      )}
      {!failure && !data.value && lineCount === 0 && (
        <p className="note">{defaultCatalog.message('RESULT_EMPTY', {})}</p>
      )}
      {abortedCalls.length > 0 && (
        <p className="note">
          Aborted because the run ended first:{' '}
          {abortedCalls.map(call => `${call.name} (${call.count})`).join(', ')}
        </p>
      )}
      <SandboxLine facts={data.sandbox} />
    </Section>
  )
}

function Text({ clipped: { text, length } }: { clipped: Clipped }): ReactNode {
  return (
    <>
      {text}
      {length > text.length && (
        <em className="note"> … and {count(length - text.length, 'more character')} in the download</em>
      )}
    </>
  )
}

function SandboxLine({ facts: { mode, backend, enforcement, denied } }: { facts: SandboxFacts }): ReactNode {
  return (
    <p className="facts">
      <span>
        File sandbox: {modeNames[mode]}
        {enforcement !== 'none' && `, ${backend}, ${enforcement} enforcement`}
      </span>
      {enforcement === 'partial' && (
        <span className="caution">{defaultCatalog.message('RESULT_PARTLY_ENFORCED', {})}</span>
      )}
      {denied && <span className="caution">The {mode} file sandbox denied an operation.</span>}
    </p>
  )
}
