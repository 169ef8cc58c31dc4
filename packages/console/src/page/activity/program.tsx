import type { ReactNode } from 'react'
import type { RunSummary } from '../../wire.js'
import { useQuery } from '../api.js'
import { Code } from '../parts/code.js'
import { failureLine } from '../parts/failure-line.js'
import { Problem, Section } from '../parts/layout.js'

/** How the chat and the record mark the place where they cut a long text. */
const CUT = /… \(\d+ characters[^)\n]*\) …/

export function Program({ run }: { run: RunSummary }): ReactNode {
  const { chatId, runId } = run
  const { data: code, error } = useQuery('program', { chatId, runId })
  if (code === undefined) return <Problem text={error} />
  const cutAt = code.search(CUT)
  const lastTrueLine = cutAt === -1 ? Infinity : code.slice(0, cutAt).split('\n').length
  const aside = cutAt !== -1 && (
    <span className="meta">Cut in line {lastTrueLine}: later numbers are not the program's</span>
  )
  return (
    <Section title="Program" aside={aside}>
      {run.failure ? (
        <FailedCode run={run} code={code} lastTrueLine={lastTrueLine} />
      ) : (
        <Code code={code} label="Program" />
      )}
    </Section>
  )
}

function FailedCode(props: { run: RunSummary; code: string; lastTrueLine: number }): ReactNode {
  const { chatId, runId } = props.run
  const line = failureLine(useQuery('ending', { chatId, runId }).data?.failure ?? '')
  return (
    <Code
      code={props.code}
      label="Program"
      markedLine={line && line <= props.lastTrueLine ? line : undefined}
    />
  )
}
