import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type ProtocolEra,
  Server,
  type ServerContext,
} from '@modelcontextprotocol/server'
import { messageOf, Refusal } from '@oda/error-catalog'
import { type Answer, type Chat, subjectOf } from '@oda/protocol'
import { onAbort } from '@oda/util/internal'
import { IDENTITY } from '../identity.js'
import { type CallRequest, LiveCall, type OpenQuestion } from './live-call.js'
import { ParkedCalls, type Reply } from './parked-calls.js'
import { finishByAsking } from './pushed-questions.js'
import { howToAllow } from './question-form.js'
import { refusalOf } from './read-request.js'
import type { Settings } from './settings.js'
import { listTools, watchTools } from './tool-list.js'

/** A chat as MCP clients see it, in either revision and over any transport. */
export interface ServedChat {
  /** The SDK takes a server for each connection or, over HTTP in 2026, for each request. */
  server(era: ProtocolEra): Server
  abortCalls(): void
  /** Never rejects. */
  close(): Promise<void>
}

export async function serveChat(settings: Settings, announceTools: () => void): Promise<ServedChat> {
  const calls = new Set<LiveCall>()
  const parked = new ParkedCalls(settings)
  const chat: Chat = await settings.openChat(question =>
    ask(
      question,
      [...calls].find(call => call.owns(question)),
      settings,
    ),
  )
  const stopWatching = watchTools(chat, announceTools)

  function callTool(request: CallRequest, era: ProtocolEra, context: ServerContext): Promise<Reply> {
    const { requestState, inputResponses = {} } = context.mcpReq
    // Answers never start a call, even without their state: that would do its work a second time.
    if (requestState() !== undefined || Object.keys(inputResponses).length > 0)
      return parked.resume(request, context)
    const call = new LiveCall(chat, request, settings)
    const forget = (): void => void calls.delete(call)
    calls.add(call)
    call.result.then(forget, forget)
    return era === 'modern' ? parked.begin(call, context) : finishByAsking(call, context, settings)
  }

  function abortCalls(): void {
    for (const call of calls) call.abort()
  }

  return {
    server(era) {
      const server = new Server(IDENTITY, { capabilities: { tools: { listChanged: true }, logging: {} } })
      server.setRequestHandler('tools/list', ({ params }) =>
        listTools(chat, params?.cursor, settings.catalog),
      )
      server.setRequestHandler('tools/call', ({ params }, context) => {
        const refusal = refusalOf(params)
        if (refusal) return { isError: true, content: [{ type: 'text', text: `Error: ${refusal}` }] }
        const envelope: { [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities } =
          context.mcpReq.envelope ?? {}
        const client =
          era === 'modern' ? envelope[CLIENT_CAPABILITIES_META_KEY] : server.getClientCapabilities()
        return callTool(
          { name: params.name, args: params.arguments ?? {}, canAsk: showsForms(client) },
          era,
          context,
        )
      })
      return server
    },
    abortCalls,
    async close() {
      stopWatching()
      parked.close()
      abortCalls()
      await chat.close().catch((error: unknown) => settings.log(`a chat did not close: ${messageOf(error)}`))
    },
  }
}

/** A client that names no kind of elicitation shows forms. */
function showsForms(client: ClientCapabilities | undefined): boolean {
  const elicitation = client?.elicitation
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined)
}

function ask(
  question: OpenQuestion['question'],
  call: LiveCall | undefined,
  settings: Settings,
): Promise<Answer> {
  const { catalog, waitElsewhere } = settings
  const about = { subject: subjectOf(question), how: howToAllow(question) }
  return new Promise((answer, reject) => {
    if (question.signal.aborted) return answer(false)
    onAbort(question.signal, () => answer(false))
    const fail = (error: unknown): void => {
      if (waitElsewhere) return
      reject(new Refusal(catalog, 'GATEWAY_QUESTION_FAILED', { ...about, problem: messageOf(error) }))
    }
    if (call?.request.canAsk) call.put({ question, answer, fail })
    else if (!waitElsewhere) reject(new Refusal(catalog, 'QUESTION_UNANSWERABLE', about))
  })
}
