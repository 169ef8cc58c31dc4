import type { AccessMode, CallRecord, Chat, ChatEvent } from '@oda/protocol'

/** The processes of a call that was stopped may outlive its end by a moment. */
export const LINGER_MS = 2000

interface Listener {
  started(id: string, mode: AccessMode): void
  ended(id: string): void
}

/** A program's calls end with its run. A package's may outlast it. */
const isOwnWork = ({ runId, pluginId }: CallRecord): boolean => !runId || pluginId !== undefined

/** Tells of all that may change files in a chat: runs, direct calls, calls with wider access, and jobs. */
export function watchWork(chat: Chat, listener: Listener): void {
  const asked = new Map<string, { callId: string; access: AccessMode }>()
  const widened = new Set<string>()

  function watchWiderCalls(event: ChatEvent): void {
    if (event.type === 'question-asked') {
      const { question } = event
      if (question.kind === 'wider-access' && question.toolName) asked.set(question.questionId, question)
    } else if (event.type === 'question-settled') {
      const question = asked.get(event.questionId)
      asked.delete(event.questionId)
      if (!question || event.answer !== 'allowed') return
      widened.add(question.callId)
      listener.started(`wider ${question.callId}`, question.access)
    } else if (event.type === 'call-ended' && widened.delete(event.call.callId)) {
      const end = (): void => listener.ended(`wider ${event.call.callId}`)
      if (event.call.state === 'aborted') setTimeout(end, LINGER_MS).unref()
      else end()
    }
  }

  chat.subscribe(event => {
    watchWiderCalls(event)
    if (event.type === 'run-started') listener.started(event.runId, event.mode)
    else if (event.type === 'run-ended') listener.ended(event.runId)
    else if (event.type === 'call-started' && isOwnWork(event.call))
      listener.started(event.call.callId, chat.mode)
    else if (event.type === 'call-ended' && isOwnWork(event.call)) listener.ended(event.call.callId)
    else if (event.type === 'job-changed' && event.job.state === 'running')
      listener.started(event.job.jobId, event.job.mode)
    else if (event.type === 'job-changed') listener.ended(event.job.jobId)
  })
}
