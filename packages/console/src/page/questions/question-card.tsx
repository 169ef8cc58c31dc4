import { type Answer, formFields, type Question, standingAnswers } from '@oda/protocol'
import { type ReactNode, useEffect, useState } from 'react'
import type { QuestionRef } from '../../wire.js'
import { api, useAction, useQuery } from '../api.js'
import { Icon } from '../parts/icon.js'
import { Problem } from '../parts/layout.js'
import { useSurroundings } from '../surroundings.js'
import { visible } from '../words.js'
import { contentOf, FormFields } from './form-fields.js'
import { StandingAnswers } from './standing-answers.js'
import { headingOf, Subject } from './subject.js'

/** A card that appears under the pointer must not take a click that was meant for something else. */
const SETTLE_MS = 400

interface Props {
  readonly open: QuestionRef
  readonly place: number
  readonly onTooLate: (heading: string) => void
}

export function QuestionCard({ open, place, onTooLate }: Props): ReactNode {
  const { data } = useQuery('question', open)
  const { live } = useSurroundings()
  const action = useAction()
  const [answered, setAnswered] = useState(false)
  const [settledAt, setSettledAt] = useState<number>()
  useEffect(() => {
    const timer = data && setTimeout(() => setSettledAt(place), SETTLE_MS)
    return () => clearTimeout(timer)
  }, [data, place])
  if (!data) return null
  const { question, runTitle } = data
  const heading = visible(headingOf(question))
  const disabled = settledAt !== place || action.busy || answered || !live
  const give = (send: () => Promise<boolean>): void => {
    focusAbove()
    action.perform(async () => {
      if (!(await send())) onTooLate(heading)
      setAnswered(true)
    })
  }
  const answer = (answer: Answer): void => give(() => api('answer', { ...open, answer }))
  const form = question.kind === 'tool' ? question.form : undefined
  const fields = form && formFields(form.requestedSchema)
  return (
    <article className={`card question ${live ? '' : 'unknown'}`} aria-label={heading}>
      <header>
        <Icon name="question" />
        <h2>{heading}</h2>
        {!live && <span className="badge">Cannot be answered</span>}
        {runTitle && <span className="meta">Asked by “{visible(runTitle)}”</span>}
      </header>
      <form
        className="body"
        onSubmit={event => {
          event.preventDefault()
          const content = contentOf(event.currentTarget, fields ?? [])
          give(() => api('fill', { ...open, content }))
        }}
      >
        <Subject question={question} />
        {fields && <FormFields fields={fields} />}
        <Problem text={action.error} />
        <div className="row">
          {fields ? (
            <button type="submit" className="primary" disabled={disabled}>
              Send
            </button>
          ) : (
            <button type="button" className="primary" disabled={disabled} onClick={() => answer(true)}>
              {yesTo(question)}
            </button>
          )}
          <button type="button" disabled={disabled} onClick={() => answer(false)}>
            Decline
          </button>
        </div>
        {question.kind === 'tool' && standingAnswers(question).length > 0 && (
          <StandingAnswers open={open} question={question} disabled={disabled} onAnswer={answer} />
        )}
      </form>
    </article>
  )
}

function yesTo(question: Question): string {
  if (question.kind !== 'package') return 'Allow once'
  return question.replaces ? 'Update' : 'Start'
}

/** An answered card goes away. From here Tab reaches the next question, and a second Enter answers nothing. */
function focusAbove(): void {
  const main = document.querySelector('main')
  main?.setAttribute('tabindex', '-1')
  main?.focus({ preventScroll: true })
}
