import { type Client, ProtocolError } from '@modelcontextprotocol/client'
import type { Json, JsonObject } from '@oda/lossless-json'
import { isObject } from '../is-object.js'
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
  let params: { cursor: string } | undefined
  while (cursors.size < MOST_PAGES) {
    const { tools, nextCursor } = await readPage(client, params, Math.max(1, deadline - Date.now()))
    if (!Array.isArray(tools)) throw new Error('its answer to tools/list has no list of tools')
    for (const entry of tools) {
      if (!isNamed(entry)) setup.report('a tool without a name was left out')
      else if (!entries.has(entry.name)) entries.set(entry.name, entry)
    }
    if (typeof nextCursor !== 'string' || nextCursor === '') return [...entries.values()]
    if (cursors.has(nextCursor)) break
    cursors.add(nextCursor)
    params = { cursor: nextCursor }
  }
  setup.report(`its list of tools never ends; the ${entries.size} found so far are offered`)
  return [...entries.values()]
}

function isNamed(entry: Json): entry is ToolEntry {
  return isObject(entry) && typeof entry.name === 'string' && entry.name !== ''
}

async function readPage(
  client: Client,
  params: { cursor: string } | undefined,
  timeout: number,
): Promise<JsonObject> {
  try {
    return asSent(await client.request({ method: 'tools/list', ...(params && { params }) }, { timeout }))
  } catch (error) {
    // Some servers have tools and do not say so, which is why all are asked.
    const hasNone = error instanceof ProtocolError && !client.getServerCapabilities()?.tools
    if (hasNone) return { tools: [] }
    throw error
  }
}
