import type { ApiConfig } from '@oda/config'
import type { Oda } from '@oda/runtime'
import { Api, type Entry } from './api.js'
import type { Apis, ApisOptions } from './apis.js'

/** Offers each API's operations as `tools.<api>.<operationId>`. Returns at once; the descriptions load side by side. */
export function connectApis(
  oda: Oda,
  apis: Readonly<Record<string, ApiConfig>> = {},
  options: ApisOptions = {},
): Apis {
  const listeners = new Set<() => void>()
  const changed = (): void => {
    for (const listener of listeners) listener()
  }
  const all = [
    ...Object.entries(apis).map(([name, config]) => new Api(oda, entryOf(name, config), options, changed)),
    ...(options.unavailableApis ?? []).map(entry => new Api(oda, entry, options, changed)),
  ]
  return {
    settled: () => Promise.all(all.map(api => api.settled())),
    reports: () => all.map(api => api.report()),
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    reconnect: name => all.find(api => api.name === name)?.reconnect(),
    close() {
      for (const api of all) api.close()
    },
  }
}

/** A value from `process.env` is easily `undefined`, and costs only its own API. */
function entryOf(name: string, config: ApiConfig): Entry {
  const { spec, baseUrl = '', headers, query } = config
  const texts: [string, unknown][] = Object.entries({ spec, baseUrl, ...headers, ...query })
  const [key] = texts.find(([, value]) => typeof value !== 'string') ?? []
  return key === undefined
    ? { name, config }
    : { name, problem: `its ${JSON.stringify(key)} is not a string` }
}
