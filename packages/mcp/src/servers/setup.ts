import type { Secrets, ServerConfig } from '@oda/config'
import { createSecrets, looksSecret, secretsInUrl } from '@oda/config/internal'
import type { Catalog } from '@oda/error-catalog'
import type { Redact } from '@oda/protocol'
import { createFetch, type Fetch, proxySecrets, requestTarget } from '@oda/services/internal'
import { LONGEST_TIMER_MS, withoutControls } from '@oda/util/internal'
import type { ServersOptions } from './servers.js'

const HANDSHAKE_MS = 30_000
const REPORTS_PER_MINUTE = 10
const TOO_MANY = `it has more problems; only ${REPORTS_PER_MINUTE} a minute are logged`

/** All that the parts of one server's connection are told. */
export interface Setup {
  readonly name: string
  readonly config: ServerConfig
  readonly catalog: Catalog
  readonly handshakeMs: number
  readonly tokenFile: string | undefined
  readonly secrets: Secrets
  readonly fetch: Fetch
  /** Logs what is wrong, under the server's name. */
  report(problem: string): void
}

export function setupFor(
  name: string,
  config: ServerConfig,
  catalog: Catalog,
  options: ServersOptions,
): Setup {
  const { tokenFile, log = line => process.stderr.write(`${line}\n`) } = options
  const own = createSecrets()
  for (const secret of [...secretsOf(config), ...proxySecrets(process.env)]) own.add(secret)
  const shared = options.secrets ?? own
  const redact: Redact = text => own.redact(shared.redact(text))
  const recent = new Map<string, number>()
  return {
    name,
    config,
    catalog,
    tokenFile,
    handshakeMs: Math.min(options.handshakeMs ?? HANDSHAKE_MS, LONGEST_TIMER_MS),
    secrets: { add: secret => shared.add(secret), redact },
    fetch: createFetch(catalog),
    report(problem) {
      for (const [text, time] of recent) if (Date.now() - time > 60_000) recent.delete(text)
      const told = recent.size < REPORTS_PER_MINUTE ? problem : TOO_MANY
      if (recent.has(problem) || recent.has(told)) return
      recent.set(told, Date.now())
      for (const line of told.split('\n')) log(redact(withoutControls(`[mcp:${name}] ${redact(line)}`)))
    },
  }
}

/** A server may echo what it was sent, and its config need not have come from a file. */
function secretsOf(config: ServerConfig): string[] {
  if ('command' in config) {
    return Object.entries(config.env ?? {}).flatMap(([name, value]) =>
      looksSecret(name, value) ? [value] : secretsInUrl(value),
    )
  }
  if (!URL.canParse(config.url)) return [config.url]
  const values = Object.values(requestTarget(config).headers)
  return [...secretsInUrl(config.url), ...values, ...values.map(value => value.replace(/^\w+ +/, ''))]
}
