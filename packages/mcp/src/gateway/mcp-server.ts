import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type ClientCapabilities,
  type Implementation,
  type ProtocolEra,
  Server,
} from '@modelcontextprotocol/server'
import { IDENTITY } from '../identity.js'
import { needsOf } from './clients.js'
import { refusalOf } from './read-request.js'
import type { ServedChat } from './served-chat.js'

/** In 2026 each request says who sent it. */
interface Envelope {
  readonly [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities
  readonly [CLIENT_INFO_META_KEY]?: Implementation
}

/**
 * The SDK takes a server for each connection or, over HTTP in 2026, for each request.
 * It can answer the handshake before the chat has opened.
 */
export function mcpServer(
  era: ProtocolEra,
  instructions: string,
  chat: ServedChat | Promise<ServedChat>,
): Server {
  const capabilities = { tools: { listChanged: true }, logging: {} }
  const server = new Server(IDENTITY, { capabilities, instructions })
  server.setRequestHandler('tools/list', async ({ params }) => (await chat).listTools(params?.cursor))
  server.setRequestHandler('tools/call', async ({ params }, context) => {
    const refusal = refusalOf(params)
    if (refusal) return { isError: true, content: [{ type: 'text', text: `Error: ${refusal}` }] }
    const envelope: Envelope = context.mcpReq.envelope ?? {}
    const [declared, identity] =
      era === 'modern'
        ? [envelope[CLIENT_CAPABILITIES_META_KEY], envelope[CLIENT_INFO_META_KEY]]
        : [server.getClientCapabilities(), server.getClientVersion()]
    const { name, arguments: args = {} } = params
    const request = { name, args, canAsk: showsForms(declared), client: needsOf(identity?.name) }
    return (await chat).callTool(request, era, context)
  })
  return server
}

/** A client that names no kind of elicitation shows forms. */
function showsForms(client: ClientCapabilities | undefined): boolean {
  const elicitation = client?.elicitation
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined)
}
