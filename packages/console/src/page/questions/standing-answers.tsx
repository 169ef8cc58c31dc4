import { type Question, type StandingAnswer, standingAnswers } from '@oda/protocol'
import { type ReactNode, useId, useState } from 'react'
import type { QuestionRef, WaitingCall } from '../../wire.js'
import { useQuery } from '../api.js'
import { Problem, Toggle } from '../parts/layout.js'
import { useSurroundings } from '../surroundings.js'
import { count, visible } from '../words.js'
import { keyOf } from './key-of.js'
import { Arguments } from './subject.js'

type Place = WaitingCall['place']

const ANSWERS: Readonly<Record<StandingAnswer, { label: string; scope: string; covers: readonly Place[] }>> =
  {
    'allow-for-run': { label: 'Allow for this run', scope: 'in this run', covers: ['same-run'] },
    'allow-for-chat': {
      label: 'Allow for this chat',
      scope: 'in this chat',
      covers: ['same-run', 'same-chat'],
    },
    'allow-always': {
      label: 'Always allow',
      scope: 'in any chat, from now on',
      covers: ['same-run', 'same-chat', 'other-chat'],
    },
  }
const PLACES: Readonly<Record<Place, string>> = {
  'same-run': 'In this run',
  'same-chat': 'Elsewhere in this chat',
  'other-chat': 'In another chat',
}
const CALLS_AT_A_TIME = 10

interface Props {
  readonly open: QuestionRef
  readonly question: Question & { kind: 'tool' }
  readonly disabled: boolean
  readonly onAnswer: (answer: StandingAnswer) => void
}

/** The answers that go beyond one call, each with what it covers. None can be given before that is known. */
export function StandingAnswers({ open, question, disabled, onAnswer }: Props): ReactNode {
  const { questions } = useSurroundings().snapshot
  const { data: waiting } = useQuery('waitingCalls', open, questions.map(keyOf).join())
  const id = useId()
  const offered = standingAnswers(question)
  const coveredBy = (answer: StandingAnswer): WaitingCall[] =>
    waiting?.filter(({ place }) => ANSWERS[answer].covers.includes(place)) ?? []
  const covered = [...new Set(offered.flatMap(coveredBy))]
  return (
    <div className="standing stack">
      {offered.map(answer => {
        const { label, scope } = ANSWERS[answer]
        const others = coveredBy(answer).length
        return (
          <div key={answer} className="answer">
            <button
              type="button"
              aria-describedby={id + answer}
              disabled={disabled || !waiting}
              onClick={() => onAnswer(answer)}
            >
              {label}
            </button>
            <p id={id + answer} className="note">
              Every call to <code>{visible(question.toolName)}</code> {scope}, whatever its arguments.{' '}
              {others > 0 ? (
                <strong className="caution">Also lets {count(others, 'waiting call')} go.</strong>
              ) : (
                waiting && <span>No other is waiting.</span>
              )}
            </p>
          </div>
        )
      })}
      {covered.length > 0 && <WaitingCalls calls={covered} />}
    </div>
  )
}

function WaitingCalls({ calls }: { calls: readonly WaitingCall[] }): ReactNode {
  const [most, setMost] = useState(0)
  return (
    <div className="waiting-calls stack">
      <Toggle open={most > 0} onToggle={open => setMost(open ? CALLS_AT_A_TIME : 0)}>
        Arguments of {count(calls.length, 'waiting call')}
      </Toggle>
      {calls.slice(0, most).map(call => (
        <Call key={keyOf(call)} call={call} />
      ))}
      {most > 0 && calls.length > most && (
        <div className="row">
          <span className="note">{count(calls.length - most, 'more call')}</span>
          <button type="button" onClick={() => setMost(most + CALLS_AT_A_TIME)}>
            Show more
          </button>
        </div>
      )}
    </div>
  )
}

function Call({ call: { place, ...open } }: { call: WaitingCall }): ReactNode {
  const { data, error } = useQuery('question', open)
  if (data?.question.kind !== 'tool') return <Problem text={error} />
  return (
    <div>
      <p className="note">
        {PLACES[place]}
        {place !== 'same-run' && data.runTitle && `, by “${visible(data.runTitle)}”`}
      </p>
      <Arguments args={data.question.args} label="Arguments of a waiting call" />
    </div>
  )
}
