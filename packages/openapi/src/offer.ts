import { messageOf } from '@oda/error-catalog'
import { isObject } from '@oda/lossless-json/internal'
import { telling } from '@oda/services/internal'
import { decodeText } from '@oda/util/internal'
import { bareUrl, baseUrlOf } from './description/base-url.js'
import { Description } from './description/description.js'
import { loadSource, type Source } from './description/load.js'
import { type LeftOut, listOperations } from './description/list-operations.js'
import { parseDescription } from './description/parse.js'
import { oneLine } from './description/prose.js'
import { credentialsFor } from './exchange/credentials.js'
import type { Setup } from './setup.js'
import { type ApiTool, toolOf } from './tool.js'

const ABOUT_LENGTH = 600
const USAGE =
  'A REST API. A call gives the parsed body, and .raw gives { status, headers, body }. Any status but 2xx throws a ToolCallError with data: { status, body }. Oda adds the credentials.'

/** What an API has for the agent. Its text is safe to show. */
export interface Offer {
  readonly baseUrl: string
  readonly tools: readonly ApiTool[]
  readonly instructions: string
  readonly leftOut: readonly LeftOut[]
  readonly warnings: readonly string[]
}

export async function loadOffer(setup: Setup): Promise<Offer> {
  const source = await loadSource(setup)
  try {
    return offerOf(source, setup)
  } catch (error) {
    throw new Error(messageOf(error) + (source.advice ?? ''), { cause: error })
  }
}

function offerOf({ bytes, place, address }: Source, setup: Setup): Offer {
  const { catalog, config, safe } = setup
  const warnings: string[] = []
  const tell = telling(catalog, text => warnings.push(safe(text)))
  const root = parseDescription(decodeText(bytes), place, line => tell('API_KEY_REPEATED', { line }))
  const description = new Description(root, address)
  const baseUrl = config.baseUrl ?? baseUrlOf(description)
  const credentials = credentialsFor(baseUrl, config)
  const listed = listOperations(description, {
    baseUrl: bareUrl(baseUrl),
    credentials,
    isFixed: config.baseUrl !== undefined,
  })
  const leftOut = listed.leftOut.map(each => ({ ...each, cause: safe(each.cause) }))
  const [first, ...others] = description.brokenReferences()
  if (first !== undefined) tell('API_REFERENCES_UNFOLLOWED', { first, others: others.length })
  for (const each of leftOut) tell('API_OPERATION_LEFT_OUT', each)
  for (const each of listed.renamed) tell('API_OPERATION_RENAMED', each)
  const info = isObject(description.root.info) ? description.root.info : {}
  const { origin, pathname } = new URL(baseUrl)
  return {
    baseUrl: safe(origin + pathname),
    tools: listed.operations.map(operation => toolOf(operation, { description, credentials, setup })),
    instructions: safe([oneLine(info.title, 100), USAGE, oneLine(info.description, ABOUT_LENGTH)].join('\n')),
    leftOut,
    warnings,
  }
}
