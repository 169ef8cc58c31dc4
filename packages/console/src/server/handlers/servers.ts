import { Refusal } from '@oda/error-catalog'
import { clipEnd } from '@oda/util/internal'
import type { ServerListing } from '../../server-controls.js'
import type { ServedTool, ServerSummary, serverMethods } from '../../wire.js'
import { pageOf } from '../summaries.js'
import { found, type HandlersOf, type Parts } from './parts.js'

const TOOLS_A_PAGE = 25
const DESCRIPTION_CHARACTERS = 300
const PROBLEM_CHARACTERS = 4000

/** Those whose names match come first. */
function matching({ name: server, tools }: ServerListing, query: string): ServedTool[] {
  const words = query.toLowerCase().split(/\s+/)
  const has = (text: string): boolean => words.every(word => text.toLowerCase().includes(word))
  const fullName = ({ name }: ServedTool): string => (server === undefined ? name : `${server}.${name}`)
  return tools
    .filter(tool => has(`${fullName(tool)} ${tool.description}`))
    .sort((a, b) => Number(has(fullName(b))) - Number(has(fullName(a))))
}

function summarize(server: ServerListing, query: string): ServerSummary {
  const { name, state, lastError, warning, tools } = server
  const policies = { allow: 0, ask: 0, deny: 0 }
  for (const { policy } of tools) policies[policy]++
  return {
    name,
    state,
    lastError: lastError && { ...lastError, message: clipEnd(lastError.message, PROBLEM_CHARACTERS) },
    warning: warning && clipEnd(warning, PROBLEM_CHARACTERS),
    policies,
    matches: matching(server, query).length,
  }
}

export function serverHandlers({ options, catalog, chats }: Parts): HandlersOf<typeof serverMethods> {
  const controls = options.servers
  return {
    async servers({ query }) {
      if (!controls) return null
      return {
        servers: (await controls.list()).map(server => summarize(server, query)),
        canSetPolicy: controls.setPolicy !== undefined,
        canReconnect: controls.reconnect !== undefined,
      }
    },
    async serverTools({ server, query, page }) {
      const listing = (await controls?.list())?.find(({ name }) => name === server)
      const shown = pageOf(matching(found(listing, 'server', catalog), query), TOOLS_A_PAGE, page)
      const items = shown.items.map(tool => ({
        ...tool,
        description: clipEnd(tool.description, DESCRIPTION_CHARACTERS),
      }))
      return { ...shown, items }
    },
    async setPolicy(change) {
      if (!controls?.setPolicy) throw new Refusal(catalog, 'SERVERS_VIEW_ONLY', {})
      const notes = await controls.setPolicy(change)
      chats.changed('serversRevision')
      return [...(notes ?? [])]
    },
    reconnect({ server }) {
      if (!controls?.reconnect) throw new Refusal(catalog, 'SERVERS_VIEW_ONLY', {})
      controls.reconnect(server)
      chats.changed('serversRevision')
      return null
    },
  }
}
