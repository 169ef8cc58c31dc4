import { readSavedBytes } from '@oda/config/internal'
import { requestTarget, type Tell } from '@oda/services/internal'
import { decodeText, isWebAddress } from '@oda/util/internal'
import { type Credentials, credentialsFor, isEmpty } from '../exchange/credentials.js'
import { exchange, ExchangeFailure, statusOf } from '../exchange/exchange.js'
import type { Setup } from '../setup.js'
import { Description } from './description.js'
import { parseDescription } from './parse.js'

const MOST_MIB = 64
const FETCH_MS = 30_000
const ACCEPTED = 'application/json, application/yaml;q=0.9, */*;q=0.8'

interface Source {
  readonly bytes: Buffer
  /** Names it in messages. */
  readonly place: string
  readonly address?: URL
}

/** Throws an error that says what is wrong, to follow "the API is not available:". */
export async function loadDescription(setup: Setup, tell: Tell): Promise<Description> {
  const { bytes, place, address } = isWebAddress(setup.config.spec) ? await fetched(setup) : saved(setup)
  const root = parseDescription(decodeText(bytes), place, line => tell('API_KEY_REPEATED', { line }))
  return new Description(root, address)
}

function saved({ config: { spec }, catalog }: Setup): Source {
  const bytes = readSavedBytes(spec, catalog, { bytes: MOST_MIB * 2 ** 20, inWords: `${MOST_MIB} MiB` })
  if (!bytes) throw new Error(`its description ${spec} does not exist`)
  return { bytes, place: spec }
}

async function fetched(setup: Setup): Promise<Source> {
  const { spec, baseUrl } = setup.config
  const { url, headers } = requestTarget({ url: spec })
  const place = url.origin + url.pathname
  // Without `baseUrl`, the API's own origin is not known until the description has been read.
  const own = baseUrl === undefined ? undefined : credentialsFor(baseUrl, setup.config)
  const isOwn = own?.origin === url.origin
  const credentials: Credentials = {
    origin: url.origin,
    headers: { ...(isOwn && own.headers), ...headers },
    query: isOwn ? own.query : {},
  }
  const answer = await exchange(
    { method: 'GET', url, headers: { accept: ACCEPTED } },
    { setup, credentials, timeoutMs: FETCH_MS, mostMiB: MOST_MIB, tell() {} },
  ).catch((error: unknown) => {
    if (!(error instanceof ExchangeFailure)) throw error
    throw new Error(`its description ${place} cannot be fetched: ${error.message}`)
  })
  if (answer.response.ok) return { bytes: answer.bytes, place, address: answer.request.url }
  const wasWithheld = !isOwn && !isEmpty(credentialsFor(url.origin, setup.config))
  const advice =
    wasWithheld && answer.response.status < 500
      ? '. Its "headers" and "query" go to that address only if "baseUrl" is set, and has the same origin'
      : ''
  throw new Error(`its description ${place} was answered with ${statusOf(answer.response)}${advice}`)
}
