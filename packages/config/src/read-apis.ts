import type { ApiConfig, UnavailableServer } from './config.js'
import { warnOfApiKeys } from './ignored-keys.js'
import { isComment, valueAt } from './keys.js'
import { apiSchema, type FileEntry } from './schema.js'
import { type Keys, listProblems } from './settings.js'
import { type Reading, ValueReader } from './value-reader.js'
import { expand } from './variables.js'

interface ReadApis {
  readonly apis: Record<string, ApiConfig>
  readonly unavailableApis: UnavailableServer[]
}

/** Reads each API by itself, so that a fault in one loses no other. Servers and APIs share one set of names. */
export function readApis(settings: FileEntry, serverNames: readonly string[], reading: Reading): ReadApis {
  const apis = new Map<string, ApiConfig>()
  const unavailableApis: UnavailableServer[] = []
  for (const [name, written] of Object.entries(settings.apis ?? {})) {
    if ((isComment(name) && typeof written === 'string') || valueAt(written, ['disabled']) === true) continue
    const keys = ['apis', name]
    const reader = new ValueReader(reading)
    const api = readApi(written, keys, reader)
    if (serverNames.includes(name)) reading.warnings.at(keys, 'CONFIG_API_NAME_TAKEN', {})
    else if (api && reader.problems.length === 0) apis.set(name, api)
    else unavailableApis.push({ name, problem: listProblems(reader.problems) })
  }
  return { apis: Object.fromEntries(apis), unavailableApis }
}

function readApi(written: unknown, keys: Keys, reader: ValueReader): ApiConfig | undefined {
  const entry = reader.parse(apiSchema, written, keys)
  if (!entry) return undefined
  warnOfApiKeys(entry, keys, reader.reading.warnings)
  const { spec, baseUrl, headers = {}, query = {}, timeoutMs } = entry
  // One that lacks its scheme is told so, and is not looked for as a file.
  const isAddress = /^(?:[a-z]+:\/|localhost|[\w.-]+:\d+)\//i.test(expand(spec, reader.reading).text)
  return {
    spec: isAddress ? reader.url(spec, [...keys, 'spec']) : reader.path(spec, [...keys, 'spec']),
    baseUrl: baseUrl === undefined ? undefined : reader.url(baseUrl, [...keys, 'baseUrl']),
    headers: reader.headers(headers, [...keys, 'headers']),
    query: reader.namedTexts(query, [...keys, 'query']),
    timeoutMs,
  }
}
