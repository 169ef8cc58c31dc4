import type { Catalog } from '@oda/error-catalog'
import type { Scope } from '@oda/protocol'
import type * as z from 'zod'
import { type Tell, telling } from '../tell.js'

/** How many warnings are remembered, to leave out their repeats. */
const MOST_REMEMBERED = 100

/** A service has no call to attach a notice to, so it writes to the package's log: once, however often a half polls. */
export class PackageWarnings {
  readonly #scope: Scope
  readonly #logged = new Set<string>()

  readonly notice = (text: string): void => {
    if (this.#logged.has(text)) return
    if (this.#logged.size >= MOST_REMEMBERED) this.#logged.clear()
    this.#logged.add(text)
    this.#scope.log('warn', text)
  }

  readonly tell: Tell

  constructor(scope: Scope, catalog: Catalog) {
    this.#scope = scope
    this.tell = telling(catalog, this.notice)
  }

  /** Options that `schema` does not know are not refused, because halves written for other hosts pass some. */
  ofUnknownOptions(method: string, schema: z.ZodObject, given: unknown): void {
    if (typeof given !== 'object' || given === null) return
    const known = Object.keys(schema.shape)
    const names = Object.entries(given)
      .filter(([name, value]) => !known.includes(name) && value !== undefined && value !== null)
      .map(([name]) => name)
    if (names.length > 0) this.tell('SERVICE_OPTIONS_IGNORED', { method, names, known })
  }
}
