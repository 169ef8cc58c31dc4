import { dirname, resolve } from 'node:path'
import type { Code, ParamsOf } from '@oda/error-catalog'
import { isHeader, isWebAddress, withHomeFolder } from '@oda/util/internal'
import type * as z from 'zod'
import type { Secrets } from './config.js'
import { isShortSecret, looksSecret, SHORTEST_SECRET, secretsInUrl } from './secrets.js'
import type { Keys, SettingsFile } from './settings.js'
import { withShellPaths } from './shell-paths.js'
import { expand, hasForeignReference, type VariableSources } from './variables.js'
import type { Warnings } from './warnings.js'

type Scalar = string | number | boolean

interface TextKind {
  /** A shell script has variables of its own, so those that Oda leaves in it are no mistake. */
  readonly isScript?: boolean
  /** Whether `~` and `$HOME` in it are spelt out. */
  readonly hasPaths?: boolean
}

/** What all the parts of one reading of a config share. */
export interface Reading extends VariableSources {
  readonly file: SettingsFile
  readonly secrets: Secrets
  readonly warnings: Warnings
}

/** Reads the values of one part of a config, such as a server. It notes their secrets, and collects that part's problems. */
export class ValueReader {
  readonly problems: string[] = []

  constructor(readonly reading: Reading) {}

  fail<C extends Code>(keys: Keys, code: C, params: ParamsOf<C>): void {
    const { file } = this.reading
    this.problems.push(file.describe(keys, file.catalog.message(code, params)))
  }

  parse<T>(schema: z.ZodType<T>, value: unknown, keys: Keys): T | undefined {
    const { data, error } = schema.safeParse(value)
    if (error) this.problems.push(...this.reading.file.describeIssues(error, keys))
    return data
  }

  path(written: string, keys: Keys): string {
    return resolve(
      dirname(this.reading.file.path),
      withHomeFolder(this.text(written, keys, { hasPaths: true })),
    )
  }

  text(written: Scalar, keys: Keys, { isScript, hasPaths }: TextKind = {}): string {
    const { file, env, secrets, warnings } = this.reading
    const typed = typeof written === 'number' ? file.sourceOf(keys) : String(written)
    const source = hasPaths ? withShellPaths(typed, env) : typed
    const { text, references } = expand(source, this.reading)
    for (const { kind, name, value, hasDefault } of references) {
      if (kind === 'input') this.fail(keys, 'CONFIG_ASKS_FOR_INPUT', { reference: `\${input:${name}}` })
      else if (value) this.noteNamed(name, value, keys)
      else if (hasDefault) continue
      else if (value === undefined) this.fail(keys, 'CONFIG_VARIABLE_UNSET', { name })
      else warnings.at(keys, 'CONFIG_VARIABLE_EMPTY', { name })
    }
    if (!isScript && hasForeignReference(source)) warnings.at(keys, 'CONFIG_VARIABLE_FOREIGN', {})
    for (const secret of secretsInside(text)) secrets.add(secret)
    return text
  }

  url(written: string, keys: Keys): string {
    const known = this.problems.length
    const url = this.text(written, keys)
    if (isWebAddress(url)) this.noteNamed('password', new URL(url).password, keys)
    else if (this.problems.length === known) this.fail(keys, 'CONFIG_URL_INVALID', {})
    return url
  }

  headers(written: Readonly<Record<string, Scalar>>, keys: Keys): Record<string, string> {
    const headers = this.namedTexts(written, keys)
    for (const [name, value] of Object.entries(headers))
      if (!isHeader(name, value)) this.fail([...keys, name], 'CONFIG_HEADER_INVALID', {})
    return headers
  }

  /** Variables or headers. One that is `null` is left out. */
  namedTexts(
    written: Readonly<Record<string, Scalar | null | undefined>>,
    keys: Keys,
    kind?: TextKind,
  ): Record<string, string> {
    const read = Object.entries(written).flatMap(([name, value]) =>
      value === null || value === undefined ? [] : [[name, this.text(value, [...keys, name], kind)] as const],
    )
    for (const [name, value] of read) this.noteNamed(name, value, [...keys, name])
    return Object.fromEntries(read)
  }

  /** Notes what is secret in a variable, header or flag. */
  noteNamed(name: string, value: string, keys: Keys): void {
    const { secrets, warnings } = this.reading
    for (const secret of secretsInside(value)) secrets.add(secret)
    if (!looksSecret(name, value)) return
    secrets.add(value)
    if (isShortSecret(name, value))
      warnings.at(keys, 'CONFIG_SECRET_SHORT', { name, shortest: SHORTEST_SECRET })
  }
}

function secretsInside(text: string): string[] {
  return [...secretsInUrl(text), ...(/\b(?:Bearer|Basic) +(\S+)$/.exec(text)?.slice(1) ?? [])]
}
