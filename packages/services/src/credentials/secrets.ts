import { createSecrets } from '@oda/config/internal'
import type { Redact } from '@oda/protocol'
import { MOST_CREDENTIALS } from './store.js'

/** How many values stay secret after they were replaced, removed or refused. */
const MOST_FORMER = 100

/** Takes credentials out of text. It is bounded, since a half may set new values for ever. */
export class CredentialSecrets {
  readonly #current = new Map<string, string>()
  readonly #former = new Set<string>()
  #redact: Redact | undefined

  readonly redact: Redact = text =>
    (this.#redact ??= redactorOf([...this.#current.values(), ...this.#former]))(text)

  /** What `name` stands for now. */
  note(name: string, value: string | undefined): void {
    const before = this.#current.get(name)
    if (before === value) return
    this.#current.delete(name)
    if (before !== undefined) this.remember(before)
    if (value !== undefined) this.#current.set(name, value)
    this.#redact = undefined
    const [oldest] = this.#current.keys()
    if (oldest !== undefined && this.#current.size > MOST_CREDENTIALS) this.note(oldest, undefined)
  }

  /** A value that no name stands for. */
  remember(value: string): void {
    this.#former.delete(value)
    const [oldest] = this.#former.add(value)
    if (oldest !== undefined && this.#former.size > MOST_FORMER) this.#former.delete(oldest)
    this.#redact = undefined
  }
}

export function redactorOf(values: Iterable<string>): Redact {
  const secrets = createSecrets()
  for (const value of values) secrets.add(value)
  return secrets.redact
}
