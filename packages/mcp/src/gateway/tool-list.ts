import {
  isSpecType,
  type ListToolsResult,
  ProtocolError,
  ProtocolErrorCode,
  type Tool,
} from '@modelcontextprotocol/server'
import { isObject } from '@oda/lossless-json/internal'
import type { Chat, JsonSchema, OfferedTool } from '@oda/protocol'
import { providerNames } from '@oda/protocol/internal'
import { clipEnd } from '@oda/util/internal'
import type { Settings } from './settings.js'

/** Some clients read one page only, so a list is split only where it would come near a stdio client's 10 MiB. */
const PAGE_BYTES = 8 * 1024 * 1024
/** Changes that come this close together are announced once. */
const COALESCE_MS = 50
/** One client cuts descriptions at 2,048 characters. */
const LONGEST_DESCRIPTION = 1_990

const namesOf = (chat: Chat): Map<string, string> =>
  providerNames(chat.controls.tools().map(tool => tool.name))

export async function listTools(
  chat: Chat,
  cursor: string | undefined,
  { catalog, accessNote }: Settings,
): Promise<ListToolsResult> {
  if (cursor !== undefined && !/^\d+$/.test(cursor)) {
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, catalog.message('GATEWAY_CURSOR_INVALID', {}))
  }
  if (chat.toolMode !== 'code') await chat.toolsArrived()
  const names = chat.toolMode === 'code' ? undefined : namesOf(chat)
  const start = Number(cursor ?? 0)
  const tools: Tool[] = []
  let bytes = 0
  for (const offered of chat.tools().slice(start)) {
    const { name, description, inputSchema } = offered
    const annotations = chat.controls.annotations?.(name)
    const tool = {
      name: names?.get(name) ?? name,
      description,
      inputSchema: objectSchema(inputSchema),
      ...(isObject(annotations) && { annotations: wellTyped(annotations) }),
      ...(name === 'run_code' && forRunCode(offered, accessNote)),
    }
    bytes += Buffer.byteLength(JSON.stringify(tool))
    if (bytes > PAGE_BYTES && tools.length > 0) return { tools, nextCursor: String(start + tools.length) }
    tools.push(tool)
  }
  return { tools }
}

function forRunCode({ description }: OfferedTool, accessNote: string | undefined): Partial<Tool> {
  return {
    // Claude Code would otherwise show the model only the tool's name until it is searched for.
    _meta: { 'anthropic/alwaysLoad': true },
    ...(accessNote && {
      description: `${clipEnd(description, LONGEST_DESCRIPTION - accessNote.length)}\n\n${accessNote}`,
    }),
  }
}

/** The chat's own name for a tool that the client named. A name that is unknown is left for the chat to refuse. */
export async function ownName(chat: Chat, offered: string): Promise<string> {
  if (offered === 'run_code') return offered
  const find = (): string | undefined => [...namesOf(chat)].find(names => names.includes(offered))?.[0]
  return find() ?? chat.toolsArrived().then(() => find() ?? offered)
}

/** Calls `announce` after the offered tools have changed. Returns a function that stops it. */
export function watchTools(chat: Chat, announce: () => void): () => void {
  // In code mode a new tool changes at most the description of run_code, and a needless refresh costs a prompt cache.
  const offered = (): string | undefined =>
    chat.toolMode === 'code' ? JSON.stringify(chat.tools()) : undefined
  let announced = offered()
  let timer: NodeJS.Timeout | undefined
  const unsubscribe = chat.subscribe(event => {
    if (event.type !== 'tools-changed') return
    timer ??= setTimeout(() => {
      timer = undefined
      const before = announced
      announced = offered()
      if (announced === undefined || announced !== before) announce()
    }, COALESCE_MS)
  })
  return () => {
    unsubscribe()
    clearTimeout(timer)
  }
}

/** A server's hints arrive unchecked, and one of the wrong type would make a client reject the whole list. */
function wellTyped(annotations: object): Tool['annotations'] {
  const isValid = ([key, value]: [string, unknown]): boolean => isSpecType.ToolAnnotations({ [key]: value })
  return Object.fromEntries(Object.entries(annotations).filter(isValid))
}

/** One schema that is not of MCP's shape makes a client reject the whole list. The chat still checks the real one. */
function objectSchema({ properties, required, ...rest }: JsonSchema): Tool['inputSchema'] {
  const fields = Object.entries(isObject(properties) ? properties : {}).map(
    ([name, field]: [string, unknown]) => [
      name,
      isObject(field) ? field : field === false ? { not: {} } : {},
    ],
  )
  return {
    ...rest,
    type: 'object',
    properties: Object.fromEntries(fields) as Tool['inputSchema']['properties'],
    ...(Array.isArray(required) && { required: required.filter(name => typeof name === 'string') }),
  }
}
