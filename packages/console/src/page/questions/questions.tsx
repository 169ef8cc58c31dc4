import {
  type Answer,
  formFields,
  type Question,
  type StandingAnswer,
  standingAnswers,
  workLabel,
} from '@oda/protocol'
import { type ReactNode, useEffect, useState } from 'react'
import type { QuestionRef } from '../../wire.js'
import { api, useAction, useQuery } from '../api.js'
import { Code, Data } from '../parts/code.js'
import { Icon } from '../parts/icon.js'
import { Problem, Section } from '../parts/layout.js'
import { Halves } from '../plugins/halves.js'
import { count, modeNames, visible } from '../words.js'
import { contentOf, FormFields } from './form-fields.js'

const MOST_SHOWN = 3
/** A card that appears under the pointer must not take a click that was meant for something else. */
const SETTLE_MS = 400

const STANDING_LABELS: Record<StandingAnswer, string> = {
  'allow-for-run': 'Allow for this run',
  'allow-for-chat': 'Allow for this chat',
  'allow-always': 'Always allow',
}

/** The open questions, oldest first, above whichever view is showing. */
export function Questions({ questions }: { questions: readonly QuestionRef[] }): ReactNode {
  return (
    <section className="questions stack" aria-label="Questions" aria-live="polite">
      {questions.slice(0, MOST_SHOWN).map((question, place) => (
        <QuestionCard key={question.chatId + question.questionId} open={question} place={place} />
      ))}
      {questions.length > MOST_SHOWN && (
        <p className="note">{count(questions.length - MOST_SHOWN, 'more question')} waiting.</p>
      )}
    </section>
  )
}

function QuestionCard({ open, place }: { open: QuestionRef; place: number }): ReactNode {
  const { data } = useQuery('question', open)
  const action = useAction()
  const [settledAt, setSettledAt] = useState<number>()
  useEffect(() => {
    const timer = data && setTimeout(() => setSettledAt(place), SETTLE_MS)
    return () => clearTimeout(timer)
  }, [data, place])
  if (!data) return null
  const { question, runTitle } = data
  const waiting = settledAt !== place || action.busy
  const choice = (label: string, answer: Answer, className = ''): ReactNode => (
    <button
      key={label}
      type="button"
      className={className}
      disabled={waiting}
      onClick={({ currentTarget }) => {
        focusAbove(currentTarget)
        action.perform(() => api('answer', { ...open, answer }))
      }}
    >
      {label}
    </button>
  )
  const form = question.kind === 'tool' ? question.form : undefined
  const fields = form && formFields(form.requestedSchema)
  const heading = visible(headingOf(question))
  return (
    <article className="card question" aria-label={heading}>
      <header>
        <Icon name="question" />
        <h2>{heading}</h2>
        {runTitle && <span className="meta">Asked by “{runTitle}”</span>}
      </header>
      <form
        className="body"
        onSubmit={event => {
          event.preventDefault()
          const content = contentOf(event.currentTarget, fields ?? [])
          focusAbove(event.currentTarget)
          action.perform(() => api('fill', { ...open, content }))
        }}
      >
        <Subject question={question} />
        {fields && <FormFields fields={fields} />}
        <Problem text={action.error} />
        <div className="row">
          {fields ? (
            <button type="submit" className="primary" disabled={waiting}>
              Send
            </button>
          ) : (
            choice(question.kind === 'package' ? 'Start' : 'Allow once', true, 'primary')
          )}
          {standingAnswers(question).map(answer => choice(STANDING_LABELS[answer], answer))}
          {choice('Decline', false)}
        </div>
      </form>
    </article>
  )
}

/** An answered card goes away. From here Tab reaches the next question, and a second Enter answers nothing. */
function focusAbove(button: HTMLElement): void {
  const main = button.closest('main')
  main?.setAttribute('tabindex', '-1')
  main?.focus({ preventScroll: true })
}

function headingOf(question: Question): string {
  switch (question.kind) {
    case 'tool':
      return question.form ? `${question.toolName} asks` : `Call ${question.toolName}?`
    case 'wider-access':
      return `${question.toolName ? `Call ${question.toolName}` : 'Run'} once with ${modeNames[question.access]}?`
    case 'package':
      return `Start the package “${question.name}”?`
  }
}

function Subject({ question }: { question: Question }): ReactNode {
  switch (question.kind) {
    case 'tool':
      return question.form ? (
        <blockquote>{visible(question.form.message)}</blockquote>
      ) : (
        <Data value={question.args} label="Arguments" />
      )
    case 'wider-access':
      return (
        <>
          <blockquote>{visible(question.reason)}</blockquote>
          <Section
            title={workLabel(question)}
            aside={<span className="meta">{visible(question.title)}</span>}
          >
            {question.toolName ? (
              <Data value={question.program} label={workLabel(question)} />
            ) : (
              <Code code={question.program} label="Program" />
            )}
          </Section>
          <p className="note">
            This covers one {question.toolName ? 'call' : 'run'}. The chat and its tools keep their mode.
          </p>
        </>
      )
    case 'package':
      return (
        <>
          <blockquote>{visible(question.purpose)}</blockquote>
          <Halves code={question.code} />
          <p className="note">A package runs inside Oda. Trust it as you would a command in your terminal.</p>
        </>
      )
  }
}
