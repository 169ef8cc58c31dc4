import type { Code, ParamsOf } from '@oda/error-catalog'
import type { Keys, SettingsFile } from './settings.js'

const MOST_WARNINGS = 50

/** What a config's author should know, though the file loads. */
export class Warnings {
  readonly #lines = new Set<string>()
  #leftOut = 0

  constructor(private readonly file: SettingsFile) {}

  /** A warning about the value at `keys`. */
  at<C extends Code>(keys: Keys, code: C, params: ParamsOf<C>): void {
    this.#add(() => this.file.describe(keys, this.file.catalog.message(code, params)))
  }

  /** A warning whose message names the last of `keys` itself. */
  atKey<C extends Code>(keys: Keys, code: C, params: ParamsOf<C>): void {
    this.#add(() => this.file.describe(keys.slice(0, -1), this.file.catalog.message(code, params), keys))
  }

  /** A warning that follows `place`: a whole file, a line of another file, or a problem that has its place already. */
  in<C extends Code>(place: string, code: C, params: ParamsOf<C>): void {
    this.#add(() => `${place}: ${this.file.catalog.message(code, params)}`)
  }

  list(): string[] {
    const { path, catalog } = this.file
    const more = `${path}: ${catalog.message('CONFIG_MORE_WARNINGS', { count: this.#leftOut })}`
    return this.#leftOut > 0 ? [...this.#lines, more] : [...this.#lines]
  }

  /** Finding a place reads the text up to it, so a line that will not be shown is not made. */
  #add(line: () => string): void {
    if (this.#lines.size < MOST_WARNINGS) this.#lines.add(line())
    else this.#leftOut++
  }
}
