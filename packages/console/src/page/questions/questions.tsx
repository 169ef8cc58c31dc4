import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { QuestionRef } from '../../wire.js'
import { Icon } from '../parts/icon.js'
import { useSurroundings } from '../surroundings.js'
import { count } from '../words.js'
import { keyOf } from './key-of.js'
import { QuestionCard } from './question-card.js'

const MOST_SHOWN = 3

/** The focus goes to what is asked, never to an answer, so that a second key press allows nothing. */
export function showQuestions(): void {
  scrollTo(0, 0)
  document.querySelector<HTMLElement>('.question :is(.block, blockquote)')?.focus({ preventScroll: true })
}

/** The open questions, oldest first, above whichever view is showing. */
export function Questions({ questions }: { questions: readonly QuestionRef[] }): ReactNode {
  const { live } = useSurroundings()
  const [missed, setMissed] = useState<string>()
  return (
    <>
      <section className="questions stack" aria-label="Questions" aria-live="polite">
        {useOrderOfArrival(questions)
          .slice(0, MOST_SHOWN)
          .map((open, place) => (
            <QuestionCard key={keyOf(open)} open={open} place={place} onTooLate={setMissed} />
          ))}
        {questions.length > MOST_SHOWN && (
          <p className="note">{count(questions.length - MOST_SHOWN, 'more question')} waiting.</p>
        )}
        {missed && (
          <p className="too-late row" role="alert">
            <span className="grow">
              Your answer to “{missed}” did not count: the question had been answered elsewhere, or withdrawn.
            </span>
            <button type="button" onClick={() => setMissed(undefined)}>
              Dismiss
            </button>
          </p>
        )}
      </section>
      {live && questions.length > 0 && <Reminder waiting={questions.length} />}
    </>
  )
}

/** A snapshot lists questions chat by chat, where a new one could push aside the one that is being read. */
function useOrderOfArrival(questions: readonly QuestionRef[]): QuestionRef[] {
  const [known, setKnown] = useState<readonly string[]>([])
  const open = new Map(questions.map(question => [keyOf(question), question]))
  const order = [...new Set([...known.filter(key => open.has(key)), ...open.keys()])]
  if (order.join() !== known.join()) setKnown(order)
  return order.flatMap(key => open.get(key) ?? [])
}

/** Shows while the questions, which end just above it, are scrolled out of sight. */
function Reminder({ waiting }: { waiting: number }): ReactNode {
  const mark = useRef<HTMLDivElement>(null)
  const [isAbove, setIsAbove] = useState(false)
  useEffect(() => {
    // The margins leave out a sliver of a card at the top, and take in all that is below the window.
    const observer = new IntersectionObserver(
      entries => setIsAbove(entries.at(-1)?.isIntersecting === false),
      {
        rootMargin: '-80px 0px 1000000px',
      },
    )
    if (mark.current) observer.observe(mark.current)
    return () => observer.disconnect()
  }, [])
  return (
    <div ref={mark}>
      {isAbove && scrollY > 0 && (
        <button type="button" className="reminder" onClick={showQuestions}>
          <Icon name="question" /> {waiting === 1 ? 'A question is' : 'Questions are'} waiting above
        </button>
      )}
    </div>
  )
}
