import { unescape } from 'node:querystring'
import { inspect } from 'node:util'
import type { Secrets } from './config.js'

/** Anything shorter would match ordinary text. */
export const SHORTEST_SECRET = 6
/** A line of a secret that has several counts by itself from this length, since `console.log` prints them apart. */
const SHORTEST_LINE = 16
const SECRET_NAME =
  /token|key|secret|passw|auth|credential|cookie|session|private|(?:^|_)(?:pass|pwd|pat|dsn)(?:_|$)/i

/** As it is, and as it would stand in JSON, in a URL and in an object that is logged. */
const formsOf = (text: string): string[] => [
  text,
  JSON.stringify(text).slice(1, -1),
  encodeURIComponent(Buffer.from(text).toString()),
  inspect(text, { breakLength: Infinity, maxStringLength: null }).slice(1, -1),
]

export function createSecrets(): Secrets {
  const known = new Set<string>()
  let longestFirst: string[] = []
  return {
    add(secret) {
      if (secret.length < SHORTEST_SECRET || known.has(secret)) return
      const lines = secret.split('\n').map(line => line.trim())
      for (const part of [secret, ...lines.filter(line => line.length >= SHORTEST_LINE)])
        for (const form of formsOf(part)) known.add(form)
      longestFirst = [...known].sort((a, b) => b.length - a.length)
    },
    redact: text => longestFirst.reduce((safe, secret) => safe.replaceAll(secret, '[secret]'), text),
  }
}

/** Whether a named value is treated as a secret: its name says so, or it is one long word that is not a path or URL. */
export function looksSecret(name: string, value: string): boolean {
  if (/^(?:\/|~|\.\.?\/)/.test(value) && /path|file|dir|folder|home|^pwd$/i.test(name)) return false
  return SECRET_NAME.test(name) || /^(?=.*\d)[\w+=.-]{12,}$/.test(value)
}

/** Whether a value is surely a secret, yet too short to be taken out of text. `MAX_TOKENS=100` is none. */
export function isShortSecret(name: string, value: string): boolean {
  const isNamedSo = /(?:token|secret|passw(?:or)?d|api[-_]?key|(?:^|[-_])pass)$/i.test(name)
  return (
    isNamedSo && value.length < SHORTEST_SECRET && !/^(?:|[01]|true|false|yes|no|on|off|none)$/i.test(value)
  )
}

/** The password and the secret-looking query values of `text`, if it is a URL. */
export function secretsInUrl(text: string): string[] {
  if (!URL.canParse(text)) return []
  const { password, searchParams } = new URL(text)
  return [
    password,
    unescape(password),
    ...[...searchParams].filter(([name, value]) => looksSecret(name, value)).map(([, value]) => value),
  ]
}
