import { PrivateFile } from '@oda/config/internal'
import type { Catalog } from '@oda/error-catalog'
import type { Redact } from '@oda/protocol'
import * as z from 'zod'
import { CredentialSecrets } from './secrets.js'
import { type CredentialStore, setWithinBound } from './store.js'

const VERSION = 1

const schema = z.object({
  version: z.literal(VERSION),
  credentials: z.array(z.object({ name: z.string(), value: z.string() })),
})
type Content = z.infer<typeof schema>

/** One person's store: every chat and every process gets the same values. */
export class CredentialFile implements CredentialStore {
  readonly #secrets = new CredentialSecrets()
  /** Knows each value that was in the file at a reading, or was written to it. */
  readonly redact: Redact = this.#secrets.redact
  readonly #file: PrivateFile<Content>
  readonly #catalog: Catalog

  constructor(path: string, catalog: Catalog) {
    const empty: Content = { version: VERSION, credentials: [] }
    this.#file = new PrivateFile(
      path,
      { schema, empty, unusable: 'CREDENTIAL_FILE_UNUSABLE', newer: 'CREDENTIAL_FILE_NEWER' },
      catalog,
    )
    this.#catalog = catalog
  }

  async read(): Promise<Map<string, string>> {
    return this.#valuesOf(await this.#file.read())
  }

  async get(name: string): Promise<string | undefined> {
    return (await this.read()).get(name)
  }

  async set(name: string, value: string): Promise<void> {
    await this.#update(values => setWithinBound(values, name, value, this.#catalog))
    this.#secrets.note(name, value)
  }

  async delete(name: string): Promise<void> {
    if ((await this.read()).has(name)) await this.#update(values => values.delete(name))
    this.#secrets.note(name, undefined)
  }

  #update(change: (values: Map<string, string>) => void): Promise<void> {
    return this.#file.update(content => {
      const values = this.#valuesOf(content)
      change(values)
      return { version: VERSION, credentials: [...values].map(([name, value]) => ({ name, value })) }
    })
  }

  #valuesOf({ credentials }: Content): Map<string, string> {
    for (const { name, value } of credentials) this.#secrets.note(name, value)
    return new Map(credentials.map(({ name, value }) => [name, value]))
  }
}
