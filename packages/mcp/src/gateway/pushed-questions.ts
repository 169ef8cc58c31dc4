import type { CallToolResult, ServerContext } from '@modelcontextprotocol/server'
import { messageOf } from '@oda/error-catalog'
import type { LiveCall } from './live-call.js'
import type { OpenQuestion } from './open-questions.js'
import { formFor, responseSchema } from './question-form.js'
import type { Settings } from './settings.js'

/** Revision 2025-11-25: the request stays open, and each question is a request to the client. Rounds have no limit. */
export function finishByAsking(
  call: LiveCall,
  context: ServerContext,
  settings: Settings,
): Promise<CallToolResult> {
  async function push(open: OpenQuestion): Promise<void> {
    const { question } = open
    call.questions.take(open)
    try {
      // When the question is settled elsewhere, its signal makes the SDK tell the client to drop it.
      const response = await context.mcpReq.send(
        { method: 'elicitation/create', params: formFor(question, settings.catalog, settings) },
        { signal: question.signal, timeout: settings.answerTimeoutMs },
      )
      open.respond(responseSchema.parse(response))
    } catch (error) {
      open.giveUp({ why: 'failed', problem: messageOf(error) })
    }
  }

  return call.during(context, async () => {
    for (;;) {
      const step = await call.next()
      if ('result' in step) return step.result
      await Promise.all(step.questions.map(push))
    }
  })
}
