import type { HttpServerConfig, OAuthConfig, ServerConfig } from './config.js'
import { warnOfServerKeys } from './ignored-keys.js'
import { valueAt } from './keys.js'
import { isCallbackAddress } from './callback-address.js'
import { readStdio } from './read-stdio.js'
import { concurrencySchema, listSchema, type ServerEntry, serverSchema } from './schema.js'
import type { Keys } from './settings.js'
import { readToolFilters } from './tool-filters.js'
import type { ValueReader } from './value-reader.js'

const URL_KEYS = ['url', 'serverUrl', 'httpUrl'] as const
/** Where the clients write a server's transport. */
const TRANSPORT_KEYS = [['type'], ['transport'], ['transportType'], ['transport', 'type']]

/** Reads one server's entry. The result may be used only if `reader` has no problems afterwards. */
export function readServer(written: unknown, keys: Keys, reader: ValueReader): ServerConfig | undefined {
  const { warnings } = reader.reading
  const entry = reader.parse(serverSchema, written, keys)
  if (!entry) return undefined
  const { command } = entry
  const [urlKey, ...otherUrlKeys] = URL_KEYS.filter(key => entry[key] !== undefined)
  const hasBoth = command !== undefined && urlKey !== undefined
  if (!hasBoth) warnOfServerKeys(entry, keys, warnings)
  const concurrency = concurrencySchema.nullish().safeParse(entry.concurrency)
  if (!concurrency.success) warnings.at([...keys, 'concurrency'], 'CONFIG_CONCURRENCY_INVALID', {})
  const common = {
    ...readToolFilters(entry, keys, reader),
    ...readRoots(entry, [...keys, 'roots'], reader),
    ...(concurrency.data && { concurrency: concurrency.data }),
  }
  if (command !== undefined && !urlKey) return { ...readStdio(entry, command, keys, reader), ...common }
  if (hasBoth || !urlKey) {
    reader.fail(keys, 'CONFIG_SERVER_KIND', { hasBoth })
    return undefined
  }
  for (const key of otherUrlKeys.filter(other => entry[other] !== entry[urlKey]))
    warnings.atKey([...keys, key], 'CONFIG_KEY_OUTRANKED', { key, winner: urlKey })
  return { ...readHttp(entry, urlKey, keys, reader), ...common }
}

/** Other apps write roots in forms of their own. The server then gets none, which is the narrower choice. */
function readRoots({ roots }: ServerEntry, keys: Keys, reader: ValueReader): Pick<ServerConfig, 'roots'> {
  const { data, success } = listSchema.optional().safeParse(roots)
  if (success)
    return data ? { roots: data.map((folder, index) => reader.text(folder, [...keys, index])) } : {}
  reader.reading.warnings.at(keys, 'CONFIG_ROOTS_INVALID', {})
  return { roots: [] }
}

function readHttp(
  entry: ServerEntry,
  urlKey: (typeof URL_KEYS)[number],
  keys: Keys,
  reader: ValueReader,
): HttpServerConfig {
  const url = reader.url(entry[urlKey] ?? '', [...keys, urlKey])
  const headers = reader.headers(entry.headers ?? {}, [...keys, 'headers'])
  const isSse = TRANSPORT_KEYS.map(at => valueAt(entry, at)).some(
    name => typeof name === 'string' && name.toLowerCase() === 'sse',
  )
  return { url, ...(isSse && { type: 'sse' }), headers, oauth: readOAuth(entry, keys, reader) }
}

function readOAuth(entry: ServerEntry, keys: Keys, reader: ValueReader): OAuthConfig | undefined {
  const { warnings } = reader.reading
  const { clientId, clientSecret, scope, scopes, callbackPort } = entry.oauth ?? {}
  const [used, ...others] = [
    { at: ['oauth', 'scope'], list: scope === undefined ? undefined : [scope] },
    { at: ['oauth', 'scopes'], list: scopes },
    // Codex writes them beside the url.
    { at: ['scopes'], list: reader.parse(listSchema.optional(), entry.scopes, [...keys, 'scopes']) },
  ].flatMap(({ at, list }) =>
    list ? [{ at, text: list.map((one, index) => reader.text(one, [...keys, ...at, index])).join(' ') }] : [],
  )
  const client = {
    ...reader.namedTexts({ clientId, clientSecret }, [...keys, 'oauth']),
    callbackPort,
    ...readRedirectUri(entry, [...keys, 'oauth'], reader),
  }
  if (!used) return entry.oauth && client
  for (const { at } of others.filter(({ text }) => text !== used.text))
    warnings.atKey([...keys, ...at], 'CONFIG_KEY_OUTRANKED', { key: 'scopes', winner: used.at.join('.') })
  if (used.text) return { ...client, scope: used.text }
  warnings.at([...keys, ...used.at], 'CONFIG_SCOPES_EMPTY', {})
  return client
}

function readRedirectUri(entry: ServerEntry, keys: Keys, reader: ValueReader): OAuthConfig {
  const { warnings } = reader.reading
  const { redirectUri: written, callbackPort } = entry.oauth ?? {}
  if (written === undefined || written === null) return {}
  const redirectUri = typeof written === 'string' ? reader.text(written, [...keys, 'redirectUri']) : ''
  if (!isCallbackAddress(redirectUri)) {
    warnings.at([...keys, 'redirectUri'], 'CONFIG_REDIRECT_IGNORED', {})
    return {}
  }
  const { port } = new URL(redirectUri)
  if (port && callbackPort && Number(port) !== callbackPort)
    warnings.atKey([...keys, 'callbackPort'], 'CONFIG_KEY_OUTRANKED', {
      key: 'callbackPort',
      winner: 'redirectUri',
    })
  return { redirectUri }
}
