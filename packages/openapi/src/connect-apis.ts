import type { ApiConfig } from '@oda/config'
import type { Oda } from '@oda/runtime'
import { Api } from './api.js'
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
    ...Object.entries(apis).map(([name, config]) => new Api(oda, { name, config }, options, changed)),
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
