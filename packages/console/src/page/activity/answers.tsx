import { type ReactNode, useState } from 'react'
import type { RecordedQuestion } from '../../wire.js'
import { useQuery } from '../api.js'
import { Problem, Section } from '../parts/layout.js'
import { Pager } from '../parts/pager.js'
import { timeOfDay, visible } from '../words.js'

const ANSWERS = {
  allowed: 'Allowed',
  declined: 'Declined',
  withdrawn: 'Withdrawn',
  'allow-for-run': 'Allowed for this run',
  'allow-for-chat': 'Allowed for this chat',
  'allow-always': 'Allowed always',
}

/** What was asked during a run or a call, and who answered. */
export function Answers({ id, revision }: { id: string; revision: unknown }): ReactNode {
  const [page, setPage] = useState(0)
  const { data, error } = useQuery('recordedQuestions', { id, page }, revision)
  if (!data?.total) return <Problem text={error} />
  return (
    <Section title="Questions" aside={<Pager shown={data} onPage={setPage} />}>
      <ol className="answers">
        {data.items.map(question => (
          <Row key={question.questionId} question={question} />
        ))}
      </ol>
    </Section>
  )
}

function Row({ question }: { question: RecordedQuestion }): ReactNode {
  const { subject, detail, answer, standing, where, problem, at } = question
  return (
    <li>
      <span className={`badge ${answer ?? ''}`}>{answer ? ANSWERS[standing ?? answer] : 'No answer'}</span>
      <span>{visible(subject)}</span>
      <span className="glimpse" title={detail}>
        {visible(detail)}
      </span>
      <span className="meta">{[where, problem, timeOfDay(at)].filter(Boolean).join(' · ')}</span>
    </li>
  )
}
