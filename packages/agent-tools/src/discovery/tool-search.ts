import type { Catalog } from '@oda/error-catalog'
import type { Tool, ToolContext } from '@oda/protocol'
import type { ChatInside } from '@oda/protocol/internal'
import * as z from 'zod'
import { READS } from '../annotations.js'
import { noticeAbsentTools } from './absent-tools.js'
import type { Discovery } from './declarations.js'
import { bestDeclarations, type Found, type Match, matchSchema, toMatch } from './matches.js'
import { isTooLong, MOST_QUERY_WORDS, type SearchIndex } from './search-index.js'

const DEFAULT_MATCHES = 10
/** So much of a server's instructions fits into a notice, beside the way to read the rest. */
const NOTICED_INSTRUCTIONS = 250

const inputSchema = z.strictObject({
  query: z.string().describe('Words for what you want to do, or part of a name. Empty lists every tool.'),
  limit: z.int().min(1).optional().describe(`The most matches to give. Default ${DEFAULT_MATCHES}.`),
})
const outputSchema = z.array(matchSchema)

/** What `execute` leaves for `render`. */
interface State {
  declarations?: (string | undefined)[]
}

export function toolSearchTool(
  chat: ChatInside,
  discovery: Discovery,
  index: SearchIndex<Found>,
): Tool<z.infer<typeof inputSchema>, Match[]> {
  const { catalog, listSaved, found } = discovery
  // Whatever fails here fails the first search too, which reports it.
  chat
    .toolsArrived()
    .then(() => index.prepare())
    .catch(() => {})
  return {
    name: 'tool_search',
    annotations: READS,
    description:
      'Find tools and saved programs by what they do or by name, best match first. The best ones come with their declarations.',
    inputSchema,
    outputSchema,
    async execute({ query, limit }, call) {
      const [saved] = await Promise.all([listSaved(call), chat.toolsArrived()])
      call.signal.throwIfAborted()
      noticeAbsentTools(chat, catalog, call)
      const all = saved.length > 0 ? [...chat.tools(), ...saved] : chat.tools()
      if (!/[^\s*]/.test(query)) return all.slice(0, limit).map(toMatch)
      if (isTooLong(query)) call.notice?.(catalog.message('SEARCH_QUERY_CUT', { words: MOST_QUERY_WORDS }))
      const ranked = index.search(all, query, limit)
      if (limit === undefined && ranked.length > DEFAULT_MATCHES) {
        call.notice?.(catalog.message('SEARCH_MATCHES_CUT', { shown: DEFAULT_MATCHES, total: ranked.length }))
      }
      const shown = ranked.slice(0, limit ?? DEFAULT_MATCHES)
      noticeInstructions(shown, chat, catalog, call)
      const matches = shown.map(toMatch)
      const declarations = bestDeclarations(shown, discovery, call.notice)
      Object.assign(call.state ?? {}, { declarations } satisfies State)
      for (const [place, match] of matches.entries())
        if (call.runId && declarations[place]) found.add(call.runId, match, declarations[place])
      return matches
    },
    render(_args, matches, call) {
      const { declarations = [] }: State = call?.state ?? {}
      const lines = matches.map(({ name, call: written, description }, place) => {
        const detail = declarations[place] ?? (written.startsWith('tools') ? undefined : written)
        return `${name}: ${description}${detail ? `\n${detail}`.replaceAll('\n', '\n  ') : ''}`
      })
      return [
        { type: 'text', text: lines.join('\n') || 'No tool matches. Try other words, or an empty query.' },
      ]
    },
  }
}

/** They come from each server's first tool, so that several searches in one run make one notice. */
function noticeInstructions(
  matches: readonly Found[],
  chat: ChatInside,
  catalog: Catalog,
  call: ToolContext,
): void {
  const serverOf = (tool: Found): string[] =>
    'saved' in tool || !tool.instructions ? [] : tool.path.slice(0, 1)
  for (const server of new Set(matches.flatMap(serverOf))) {
    const first = chat.tools().find(tool => tool.path[0] === server && tool.instructions)
    const instructions = first?.instructionsUpTo?.(NOTICED_INSTRUCTIONS)
    if (instructions) call.notice?.(catalog.message('SERVER_INSTRUCTIONS', { server, instructions }))
  }
}
