import { unescape } from 'node:querystring'
import type { Secrets } from './config.js'

/** Anything shorter would match ordinary text. */
export const SHORTEST_SECRET = 6
const SECRET_NAME =
  /token|key|secret|passw|auth|credential|cookie|session|private|(?:^|_)(?:pass|pwd|pat|dsn)(?:_|$)/i

export function createSecrets(): Secrets {
  const known = new Set<string>()
  let longestFirst: string[] = []
  return {
    add(secret) {
      if (secret.length < SHORTEST_SECRET || known.has(secret)) return
      // As it is, and as it would stand in JSON and in a URL.
      const wellFormed = Buffer.from(secret).toString()
      for (const form of [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(wellFormed)])
        known.add(form)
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
