import { METHOD_NOT_FOUND, ProtocolError } from '@modelcontextprotocol/client'
import { Refusal } from '@oda/error-catalog'
import type { Json, JsonObject } from '@oda/lossless-json'
import { isObject } from '@oda/lossless-json/internal'
import type { ContentBlock } from '@oda/protocol'
import type { Exchange } from './exchange.js'
import type { ToolEntry } from './list-tools.js'
import { shownBlocks } from './results.js'
import type { Setup } from './setup.js'

/** One call follows the server's pages until it has reached either of these. */
const MOST_ENTRIES = 1000
const MOST_PAGES = 100
/** Templates come first, so that a long list of resources does not hide them. */
const LISTS = [
  { key: 'resourceTemplates', method: 'resources/templates/list' },
  { key: 'resources', method: 'resources/list' },
] as const

const STRING = { type: 'string' }
const ABOUT = { name: STRING, title: STRING, description: STRING, mimeType: STRING }
const object = (properties: JsonObject, ...required: string[]): JsonObject => ({
  type: 'object',
  properties,
  required,
})
const listOf = (items: JsonObject): JsonObject => ({ type: 'array', items })

/** A tool that Oda adds to a server's own. */
export interface ResourceTool {
  readonly name: string
  /** Its name where no tool of the server's is in the way. */
  readonly usualName: 'list_resources' | 'read_resource'
  readonly description: string
  readonly annotations: { readonly readOnlyHint: true }
  readonly inputSchema: JsonObject
  readonly outputSchema: JsonObject
  readonly perform: (exchange: Exchange, args: JsonObject, setup: Setup) => Promise<JsonObject>
}

export type Callable = ToolEntry | ResourceTool

/** A server's entry is JSON, so it cannot pass for one. */
export function isResourceTool(tool: Callable): tool is ResourceTool {
  return typeof tool.perform === 'function'
}

/** The tools for a server's resources, under names that none of `own` has, not even as its plain alias. */
export function resourceTools(own: readonly ToolEntry[]): ResourceTool[] {
  const taken = new Set(own.map(({ name }) => name.replace(/\W/g, '_')))
  const free = (name: string): string => (taken.has(name) ? free(`mcp_${name}`) : name)
  const annotations = { readOnlyHint: true } as const
  const listing: ResourceTool = {
    usualName: 'list_resources',
    perform: list,
    name: free('list_resources'),
    description: "List an MCP server's resources, and the templates for the URIs of further ones.",
    annotations,
    inputSchema: {
      ...object({ cursor: { ...STRING, description: 'The nextCursor of the call before.' } }),
      additionalProperties: false,
    },
    outputSchema: object(
      {
        resources: listOf(object({ uri: STRING, ...ABOUT, size: { type: 'number' } }, 'uri', 'name')),
        resourceTemplates: listOf(object({ uriTemplate: STRING, ...ABOUT }, 'uriTemplate', 'name')),
        nextCursor: { ...STRING, description: 'Present if there are more.' },
      },
      'resources',
      'resourceTemplates',
    ),
  }
  const content = { uri: STRING, mimeType: STRING, text: STRING, blob: { ...STRING, description: 'Base64.' } }
  const reading: ResourceTool = {
    usualName: 'read_resource',
    perform: read,
    name: free('read_resource'),
    description:
      "Read an MCP server's resource by its URI: a listed one, a filled-in template, or a resource_link.",
    annotations,
    inputSchema: { ...object({ uri: STRING }, 'uri'), additionalProperties: false },
    outputSchema: object({ contents: listOf(object(content, 'uri')) }, 'contents'),
  }
  return [listing, reading]
}

/** Our cursor is the key of a list, a colon, and the server's cursor in that list. */
async function list(exchange: Exchange, args: JsonObject, { catalog }: Setup): Promise<JsonObject> {
  const [start, startCursor = ''] =
    typeof args.cursor === 'string' ? args.cursor.split(/:(.*)/s) : [LISTS[0].key]
  const first = LISTS.findIndex(({ key }) => key === start)
  if (first === -1) throw new Refusal(catalog, 'SERVER_CURSOR_INVALID', {})
  const found: Record<(typeof LISTS)[number]['key'], Json[]> = { resources: [], resourceTemplates: [] }
  let pages = 0
  for (const { key, method } of LISTS.slice(first)) {
    const seen = new Set<string>()
    let cursor = key === start ? startCursor : ''
    do {
      const count = found.resources.length + found.resourceTemplates.length
      if (count >= MOST_ENTRIES || pages++ === MOST_PAGES) {
        exchange.context.notice?.(catalog.message('SERVER_RESOURCES_CUT', { count }))
        return { ...found, nextCursor: `${key}:${cursor}` }
      }
      seen.add(cursor)
      const page = await readPage(exchange, method, cursor)
      if (!page) break
      if (!Array.isArray(page[key])) throw new Error(`its answer to ${method} has no list of ${key}`)
      found[key] = found[key].concat(page[key])
      const next = page.nextCursor ?? ''
      if (typeof next !== 'string' || (next !== '' && seen.has(next))) {
        exchange.context.notice?.(catalog.message('SERVER_RESOURCES_ENDLESS', { method }))
        break
      }
      cursor = next
    } while (cursor !== '')
  }
  return found
}

/** Many servers have only one of the two lists. */
async function readPage(exchange: Exchange, method: string, cursor: string): Promise<JsonObject | undefined> {
  try {
    return await exchange.request(method, cursor === '' ? {} : { cursor })
  } catch (error) {
    if (cursor !== '' || !(error instanceof ProtocolError) || error.code !== METHOD_NOT_FOUND) throw error
    exchange.facts.details = undefined
    return undefined
  }
}

async function read(exchange: Exchange, args: JsonObject): Promise<JsonObject> {
  const { contents } = await exchange.request('resources/read', args)
  if (!Array.isArray(contents)) throw new Error('its answer to resources/read has no list of contents')
  return { contents }
}

/** What an agent reads of a resource: an image as one, a lone text as it is, and anything else as JSON without its data. */
export function showResource(value: JsonObject): ContentBlock[] {
  const contents = value.contents as Json[]
  const content = contents.map(part => {
    const { text, blob = null, mimeType = null } = isObject(part) ? part : ({} as JsonObject)
    if (typeof text === 'string' && contents.length === 1) return { type: 'text', text }
    return isImage(part) ? { type: 'image', data: blob, mimeType } : part
  })
  return shownBlocks({ content: content.length > 0 ? content : [value] })
}

/** Whether `showResource` leaves data out. */
export function hasUnshownData({ contents }: JsonObject): boolean {
  return (contents as Json[]).some(part => isObject(part) && 'blob' in part && !isImage(part))
}

/** Of the kinds that models take. */
function isImage(part: Json): boolean {
  const { blob, mimeType } = isObject(part) ? part : ({} as JsonObject)
  return (
    typeof blob === 'string' && typeof mimeType === 'string' && /^image\/(png|jpeg|gif|webp)$/.test(mimeType)
  )
}
