import { setTimeout as pause } from 'node:timers/promises'
import type { Catalog } from '@oda/error-catalog'
import { callExpression, type Tool, type ToolContext } from '@oda/protocol'
import type { ChatInside, ListedTool } from '@oda/protocol/internal'
import * as z from 'zod'
import { READS } from '../annotations.js'
import { noticeAbsentTools } from './absent-tools.js'
import { bestDeclarations, summaryOf } from './best-declarations.js'
import type { Discovery } from './declarations.js'
import { isTooLong, MOST_QUERY_WORDS, SearchIndex } from './search-index.js'

const DEFAULT_MATCHES = 10
/** So much of a server's instructions fits into a notice, beside the way to read the rest. */
const NOTICED_INSTRUCTIONS = 250
/** From this many tools an agent has to search, and indexing them would slow its first search. */
const MANY_TOOLS = 200
/** Less than a model takes for its first turn, and more than a one-off run takes. */
const INDEX_AFTER_MS = 1000

const inputSchema = z.strictObject({
  query: z.string().describe('Words for what you want to do, or part of a name. Empty lists every tool.'),
  limit: z.int().min(1).optional().describe(`The most matches to give. Default ${DEFAULT_MATCHES}.`),
})

const outputSchema = z.array(
  z.object({
    name: z.string(),
    call: z.string().describe('How a program writes it.'),
    description: z.string(),
    declaration: z.string().optional().describe('For the best matches of a query.'),
  }),
)

type Matches = z.infer<typeof outputSchema>

export function toolSearchTool(
  chat: ChatInside,
  discovery: Discovery,
): Tool<z.infer<typeof inputSchema>, Matches> {
  const { catalog } = discovery
  const index = new SearchIndex()
  // Whatever fails here fails the first search too, which reports it.
  indexAhead(chat, index).catch(() => {})
  return {
    name: 'tool_search',
    annotations: READS,
    description:
      'Find tools by what they do or by name, best match first. The best ones come with their declarations.',
    inputSchema,
    outputSchema,
    async execute({ query, limit }, call) {
      await chat.toolsArrived()
      noticeAbsentTools(chat, catalog, call)
      if (!/[^\s*]/.test(query)) return chat.tools().slice(0, limit).map(toMatch)
      if (isTooLong(query)) call.notice?.(catalog.message('SEARCH_QUERY_CUT', { words: MOST_QUERY_WORDS }))
      const found = index.search(chat.tools(), query, limit)
      if (limit === undefined && found.length > DEFAULT_MATCHES) {
        call.notice?.(catalog.message('SEARCH_MATCHES_CUT', { shown: DEFAULT_MATCHES, total: found.length }))
      }
      const shown = found.slice(0, limit ?? DEFAULT_MATCHES)
      noticeInstructions(shown, chat, catalog, call)
      const declarations = bestDeclarations(shown, discovery, call.notice)
      return shown.map((tool, place) => {
        const declaration = declarations[place]
        return { ...toMatch(tool), ...(declaration && { declaration }) }
      })
    },
    render(_args, matches) {
      const lines = matches.map(
        ({ name, description, declaration }) =>
          `${name}: ${description}${declaration ? `\n${declaration}`.replaceAll('\n', '\n  ') : ''}`,
      )
      return [
        { type: 'text', text: lines.join('\n') || 'No tool matches. Try other words, or an empty query.' },
      ]
    },
  }
}

async function indexAhead(chat: ChatInside, index: SearchIndex): Promise<void> {
  await chat.toolsArrived()
  if (chat.tools().length < MANY_TOOLS) return
  await pause(INDEX_AFTER_MS, undefined, { ref: false })
  await index.prepare(chat.tools())
}

/** They come from each server's first tool, so that several searches in one run make one notice. */
function noticeInstructions(
  matches: readonly ListedTool[],
  chat: ChatInside,
  catalog: Catalog,
  call: ToolContext,
): void {
  for (const server of new Set(matches.flatMap(({ path }) => path.slice(0, -1)))) {
    const first = chat.tools().find(tool => tool.path[0] === server && tool.instructionsUpTo?.(1))
    const instructions = first?.instructionsUpTo?.(NOTICED_INSTRUCTIONS)
    if (instructions) call.notice?.(catalog.message('SERVER_INSTRUCTIONS', { server, instructions }))
  }
}

function toMatch({ name, path, description }: ListedTool): Matches[number] {
  return { name, call: callExpression(path), description: summaryOf(description) }
}
