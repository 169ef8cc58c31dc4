/** One entry of `allowHosts`. */
export interface HostRule {
  /** As `new URL` spells it: in lower case and ASCII. It has no brackets and no dot at the end. */
  readonly host: string
  /** Stands for the subdomains of `host`, at any depth, and not for `host` itself. */
  readonly wildcard: boolean
  /** Absent for any port. */
  readonly port: number | undefined
}

const RULE = /^(\*\.)?(\[[^\]]*\]|[^:]*)(?::(\d+))?$/
/** `new URL` would drop or decode these, or take them for another part of an address. */
const NOT_IN_HOST = /[\s\p{Cc}/\\?#@%]/u
const NAME = /^[a-z\d_-]+(?:\.[a-z\d_-]+)*$/
/** A server listens on these to be on every interface. They name no host. */
const ANY_ADDRESS = ['0.0.0.0', '::']
const LAST_PORT = 65_535

/** Reads `name`, `*.name`, `127.0.0.1` or `[::1]`, each with an optional `:port`. Anything else gives `undefined`. */
export function parseHostRule(text: string): HostRule | undefined {
  const [, star, written = '', digits] = RULE.exec(text) ?? []
  const host = canonicalHost(written)
  const wildcard = star !== undefined
  const port = digits === undefined ? undefined : Number(digits)
  if (host === undefined || ANY_ADDRESS.includes(host) || (wildcard && isAddress(host))) return undefined
  return port === 0 || (port ?? 0) > LAST_PORT ? undefined : { host, wildcard, port }
}

export class HostList {
  readonly rules: readonly HostRule[]

  /** Throws for an entry that `parseHostRule` does not read. */
  constructor(entries: readonly string[]) {
    this.rules = entries.map(entry => {
      const rule = parseHostRule(entry)
      if (rule) return rule
      throw new TypeError(`allowHosts: ${JSON.stringify(entry)} is not a host`)
    })
  }

  /** `host` may be spelt in any way that `new URL` takes, and an IPv6 address with or without brackets. */
  allows(host: string, port: number): boolean {
    const asked = canonicalHost(host.includes(':') && !host.startsWith('[') ? `[${host}]` : host)
    if (asked === undefined) return false
    return this.rules.some(
      rule =>
        (rule.port ?? port) === port &&
        (rule.wildcard ? asked.endsWith(`.${rule.host}`) : asked === rule.host),
    )
  }
}

function canonicalHost(written: string): string | undefined {
  const url = `http://${written}:1`
  if (NOT_IN_HOST.test(written) || !URL.canParse(url)) return undefined
  const { hostname } = new URL(url)
  if (hostname.startsWith('[')) return hostname.slice(1, -1)
  const name = hostname.replace(/\.$/, '')
  return NAME.test(name) ? name : undefined
}

function isAddress(host: string): boolean {
  return host.includes(':') || /^[\d.]+$/.test(host)
}
