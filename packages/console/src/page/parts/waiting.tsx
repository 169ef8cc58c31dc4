import { createContext, type ReactNode, useContext, useEffect, useState } from 'react'
import type { QuestionRef, RunSummary } from '../../wire.js'
import { api } from '../api.js'

export const OpenQuestions = createContext<readonly QuestionRef[]>([])

/** By open question, so that each is fetched once however many runs look at it. */
const askers = new Map<string, Promise<string | undefined>>()
const keyOf = ({ chatId, questionId }: QuestionRef): string => `${chatId} ${questionId}`

function runsThatAsk(questions: readonly QuestionRef[], chatId: string): Promise<(string | undefined)[]> {
  const open = new Set(questions.map(keyOf))
  for (const key of askers.keys()) if (!open.has(key)) askers.delete(key)
  return Promise.all(questions.filter(question => question.chatId === chatId).map(askerOf))
}

function askerOf(open: QuestionRef): Promise<string | undefined> {
  const asker =
    askers.get(keyOf(open)) ??
    api('question', open).then(
      ({ question }) => question.runId,
      () => void askers.delete(keyOf(open)),
    )
  askers.set(keyOf(open), asker)
  return asker
}

/** Tells a run that waits for the person from one that is busy. */
export function Waiting({ run: { chatId, runId } }: { run: RunSummary }): ReactNode {
  const questions = useContext(OpenQuestions)
  const [waiting, setWaiting] = useState(false)
  useEffect(() => {
    let current = true
    void runsThatAsk(questions, chatId).then(runIds => current && setWaiting(runIds.includes(runId)))
    return () => void (current = false)
  }, [questions, chatId, runId])
  return waiting && <span className="badge waiting">Needs an answer</span>
}
