import { readSavedBytes } from '@oda/config/internal'
import { requestTarget } from '@oda/services/internal'
import { isWebAddress } from '@oda/util/internal'
import { type Credentials, credentialsFor, isEmpty } from '../exchange/credentials.js'
import { exchange, ExchangeFailure, statusOf } from '../exchange/exchange.js'
import type { Setup } from '../setup.js'

const MOST_MIB = 64
const FETCH_MS = 30_000
const ACCEPTED = 'application/json, application/yaml;q=0.9, */*;q=0.8'
const WITHHELD =
  '. Its "headers" and "query" go to that address only if "baseUrl" is set, and has the same origin'

export interface Source {
  readonly bytes: Buffer
  /** Names it in messages. */
  readonly place: string
  readonly address?: URL
  /** To follow any fault that is found in it. Without a login, a server may send its login page or an empty description. */
  readonly advice?: string
}

/** Throws an error that says what is wrong, to follow "the API is not available:". */
export async function loadSource(setup: Setup): Promise<Source> {
  return isWebAddress(setup.config.spec) ? fetched(setup) : saved(setup)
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
  const advice = !isOwn && !isEmpty(credentialsFor(url.origin, setup.config)) ? WITHHELD : ''
  const { ok, status } = answer.response
  if (ok) return { bytes: answer.bytes, place, address: answer.request.url, advice }
  throw new Error(
    `its description ${place} was answered with ${statusOf(answer.response)}${status < 500 ? advice : ''}`,
  )
}
