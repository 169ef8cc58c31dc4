import { randomUUID } from 'node:crypto'
import { chmod, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { type Catalog, isRefusal, messageOf, Refusal } from '@oda/error-catalog'
import { withLock } from '@oda/util/internal'
import * as z from 'zod'

const versionSchema = z.object({ version: z.int() })

interface Format<Content> {
  readonly schema: z.ZodType<Content>
  /** What a missing or empty file holds, with the newest version that can be read. */
  readonly empty: Content
  readonly unusable: 'TOKEN_FILE_UNUSABLE' | 'CREDENTIAL_FILE_UNUSABLE'
  readonly newer: 'TOKEN_FILE_NEWER' | 'CREDENTIAL_FILE_NEWER'
}

/** A JSON file of secrets that only the user can read, and that several processes share. One that is damaged is never replaced. */
export class PrivateFile<Content extends { version: number }> {
  constructor(
    private readonly path: string,
    private readonly format: Format<Content>,
    private readonly catalog: Catalog,
  ) {}

  async read(): Promise<Content> {
    const { path, format, catalog } = this
    let json: unknown
    try {
      const text = (await readFile(path, 'utf8')).trim()
      if (text === '') return format.empty
      json = JSON.parse(text)
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return format.empty
      // A syntax error quotes the text around it, which may be a secret.
      throw this.#unusable(error instanceof SyntaxError ? 'it is not JSON' : messageOf(error))
    }
    const version = versionSchema.safeParse(json).data?.version ?? 0
    if (version > format.empty.version) throw new Refusal(catalog, format.newer, { path, version })
    const file = format.schema.safeParse(json)
    if (file.success) return file.data
    throw this.#unusable(
      `${z.core.toDotPath(file.error.issues[0]?.path ?? []) || 'its content'} is missing or wrong`,
    )
  }

  /** Replaces the content with what `change` makes of that which is in the file at that moment. */
  async update(change: (current: Content) => Content): Promise<void> {
    const { path, catalog } = this
    try {
      await mkdir(dirname(path), { recursive: true, mode: 0o700 })
      // The folder may predate us, and may not be ours to change; the file's own mode holds either way.
      await chmod(dirname(path), 0o700).catch(() => {})
      await withTokenLock(`${path}.lock`, catalog, async () => this.#write(change(await this.read())))
    } catch (error) {
      throw isRefusal(error) ? error : this.#unusable(messageOf(error))
    }
  }

  async #write(content: Content): Promise<void> {
    const draft = `${this.path}.${randomUUID()}`
    try {
      await writeFile(draft, `${JSON.stringify(content, null, 2)}\n`, {
        mode: 0o600,
        flag: 'wx',
        flush: true,
      })
      await rename(draft, this.path)
    } finally {
      await rm(draft, { force: true })
    }
  }

  #unusable(detail: string): Refusal {
    return new Refusal(this.catalog, this.format.unusable, { path: this.path, detail })
  }
}

/** Runs `work` while no other Oda holds `lock`. */
export function withTokenLock<T>(lock: string, catalog: Catalog, work: () => Promise<T>): Promise<T> {
  return withLock(lock, () => new Refusal(catalog, 'TOKEN_FILE_LOCKED', { lock }), work)
}
