import type { ListToolsResult, ProtocolEra, ServerContext } from '@modelcontextprotocol/server'
import { messageOf } from '@oda/error-catalog'
import type { Chat } from '@oda/protocol'
import { askClient } from './ask-client.js'
import { instructionsFor, serversIn } from './instructions.js'
import { type CallRequest, LiveCall } from './live-call.js'
import { ParkedCalls, type Reply } from './parked-calls.js'
import { finishByAsking } from './pushed-questions.js'
import type { Settings } from './settings.js'
import { listTools, watchTools } from './tool-list.js'

/** A chat as MCP clients see it, in either revision and over any transport. */
export interface ServedChat {
  instructions(): string
  listTools(cursor: string | undefined): Promise<ListToolsResult>
  callTool(request: CallRequest, era: ProtocolEra, context: ServerContext): Promise<Reply>
  abortCalls(): void
  /** Never rejects. */
  close(): Promise<void>
}

export async function serveChat(settings: Settings, announceTools: () => void): Promise<ServedChat> {
  const calls = new Set<LiveCall>()
  const parked = new ParkedCalls(settings)
  const chat: Chat = await settings.openChat(question =>
    askClient(
      question,
      [...calls].find(call => call.questions.owns(question)),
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
    instructions() {
      const { servers = serversIn(chat), accessNote } = settings
      return instructionsFor({ toolMode: chat.toolMode, servers, accessNote })
    },
    listTools: cursor => listTools(chat, cursor, settings),
    callTool,
    abortCalls,
    async close() {
      stopWatching()
      parked.close()
      abortCalls()
      await chat.close().catch((error: unknown) => settings.log(`a chat did not close: ${messageOf(error)}`))
    },
  }
}
