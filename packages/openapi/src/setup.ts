import type { ApiConfig, Secrets } from '@oda/config'
import { createSecrets, looksSecret, secretsInUrl } from '@oda/config/internal'
import type { Catalog } from '@oda/error-catalog'
import type { Redact, Schemas } from '@oda/protocol'
import { createFetch, type Fetch, proxySecrets, requestTarget } from '@oda/services/internal'
import { isWebAddress, withoutControls } from '@oda/util/internal'

interface Surroundings {
  readonly catalog: Catalog
  readonly schemas: Schemas
  /** Aborts when the API is closed. */
  readonly closed: AbortSignal
}

/** All that the parts of one API are told. */
export interface Setup extends Surroundings {
  readonly name: string
  readonly config: ApiConfig
  readonly fetch: Fetch
  /** Takes out the secrets of this API alone. Another entry's password may be an ordinary word in its data. */
  readonly mask: Redact
  /** Makes the API's words fit for a message: without any secret, and without what a terminal would obey. */
  readonly safe: Redact
}

export function setupFor(
  name: string,
  config: ApiConfig,
  { secrets: shared, ...surroundings }: Surroundings & { readonly secrets: Secrets | undefined },
): Setup {
  const own = createSecrets()
  for (const secret of [...secretsOf(config, shared), ...proxySecrets(process.env)]) own.add(secret)
  const redact: Redact = text => own.redact(shared?.redact(text) ?? text)
  return {
    ...surroundings,
    name,
    config,
    fetch: createFetch(surroundings.catalog),
    mask: own.redact,
    safe: text => redact(withoutControls(redact(text))),
  }
}

/** An API may echo what it was sent, and its config need not have come from a file. */
function secretsOf({ spec, baseUrl = '', headers, query }: ApiConfig, shared: Secrets | undefined): string[] {
  const urls = [spec, baseUrl].filter(isWebAddress)
  const logins = urls.map(url => requestTarget({ url }).headers)
  const values = [headers, query, ...logins]
    .flatMap(named => Object.entries(named ?? {}))
    .filter(([name, value]) => looksSecret(name, value) || (shared && shared.redact(value) !== value))
    .flatMap(([name, value]) =>
      /^cookie$/i.test(name) ? value.split(';').map(pair => pair.replace(/^[^=]*=/, '')) : value,
    )
  return [...urls.flatMap(secretsInUrl), ...values, ...values.map(value => value.replace(/^\w+ +/, ''))]
}
