import { isDeepStrictEqual } from 'node:util'
import { type Client, METHOD_NOT_FOUND, ProtocolError } from '@modelcontextprotocol/client'
import type { Json, JsonObject } from '@oda/lossless-json'
import { isObject } from '@oda/lossless-json/internal'
import { causeOf } from './causes.js'
import type { Setup } from './setup.js'
import { asSent } from './wire.js'

/** Ends a list whose every page has a new cursor. */
const MOST_PAGES = 5000

export type ToolEntry = JsonObject & { readonly name: string }

/** Every named entry of every page. Of two with one name, the first counts. */
export async function listTools(client: Client, setup: Setup): Promise<ToolEntry[]> {
  const deadline = Date.now() + setup.handshakeMs
  const entries = new Map<string, ToolEntry>()
  const cursors = new Set<string>()
  const endEarly = (why: string): void => setup.report(`${why}; the ${entries.size} found so far are offered`)
  for (let cursor: string | undefined; ; ) {
    const { tools, nextCursor } = await readPage(client, cursor, Math.max(1, deadline - Date.now()), setup)
    const known = entries.size
    for (const entry of tools) add(entry, entries, setup)
    if (nextCursor === undefined || nextCursor === null) break
    if (typeof nextCursor !== 'string') {
      endEarly('its list of tools has a cursor that is not a string')
      break
    }
    // Some servers write an empty cursor for "no more", and answer it with their first page again.
    if (cursor === '' && entries.size === known && cursors.has(nextCursor)) break
    if (cursors.has(nextCursor) || cursors.size + 1 === MOST_PAGES) {
      endEarly('its list of tools never ends')
      break
    }
    cursors.add((cursor = nextCursor))
  }
  return [...entries.values()]
}

function add(entry: Json, entries: Map<string, ToolEntry>, setup: Setup): void {
  if (!isNamed(entry)) return setup.report('a tool without a name was left out')
  const first = entries.get(entry.name)
  if (!first) entries.set(entry.name, entry)
  else if (!isDeepStrictEqual(first, entry))
    setup.report(`it lists two tools named ${JSON.stringify(entry.name)}; the first is offered`)
}

function isNamed(entry: Json): entry is ToolEntry {
  return isObject(entry) && typeof entry.name === 'string' && entry.name !== ''
}

async function readPage(
  client: Client,
  cursor: string | undefined,
  timeout: number,
  setup: Setup,
): Promise<{ tools: Json[]; nextCursor?: Json | undefined }> {
  const request = { method: 'tools/list', ...(cursor !== undefined && { params: { cursor } }) } as const
  try {
    const page = asSent(await client.request(request, { timeout }))
    if (!Array.isArray(page.tools)) throw new Error('its answer to tools/list has no list of tools')
    return { tools: page.tools, nextCursor: page.nextCursor }
  } catch (error) {
    if (cursor === '') {
      setup.report(
        `it refused its own empty cursor, so its list of tools ends there: ${causeOf(error, setup)}`,
      )
      return { tools: [] }
    }
    if (!(error instanceof ProtocolError)) throw error
    // Some servers have tools and do not say so, which is why all are asked.
    if (cursor !== undefined || client.getServerCapabilities()?.tools) throw error
    if (error.code !== METHOD_NOT_FOUND) setup.report(`it lists no tools: ${causeOf(error, setup)}`)
    return { tools: [] }
  }
}
