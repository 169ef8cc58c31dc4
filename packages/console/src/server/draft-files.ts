import { existsSync } from 'node:fs'
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import { workspaceIdOf } from '@oda/util/internal'
import * as z from 'zod'
import { type Draft, type DraftStore, MOST_DRAFTS } from './drafts.js'

/** Of all workspaces together. */
const MOST_FILES = 1000

const fileSchema = z.object({ version: z.literal(1), id: z.uuid(), code: z.string(), savedAt: z.number() })

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code

/** A file for each draft, which only the user can read. So several Odas need no lock, and a damaged file loses only itself. */
export class DraftFiles implements DraftStore {
  readonly #folder: string
  readonly #prefix: string

  constructor(
    stateFolder: string,
    workspace: string,
    private readonly catalog: Catalog,
  ) {
    this.#folder = join(stateFolder, 'drafts')
    this.#prefix = `${workspaceIdOf(workspace)}-`
  }

  async all(): ReturnType<DraftStore['all']> {
    const drafts: Draft[] = []
    let problem: string | undefined
    const paths = await this.#paths().catch((error: unknown) => {
      if (codeOf(error) !== 'ENOENT') problem = `No draft can be read: ${this.#unusable(error).message}`
      return []
    })
    for (const path of paths.filter(each => this.#isOwn(each))) {
      try {
        drafts.push(fileSchema.parse(JSON.parse(await readFile(path, 'utf8'))))
      } catch (error) {
        if (codeOf(error) !== 'ENOENT') problem = this.catalog.message('DRAFT_UNREADABLE', { path })
      }
    }
    return { drafts, problem }
  }

  async put(draft: Draft): Promise<void> {
    const path = join(this.#folder, `${this.#prefix}${draft.id}.json`)
    const isNew = !existsSync(path)
    try {
      await mkdir(this.#folder, { recursive: true, mode: 0o700 })
      const content: z.infer<typeof fileSchema> = { version: 1, ...draft }
      await writeFile(`${path}.new`, JSON.stringify(content), { mode: 0o600, flush: true })
      await rename(`${path}.new`, path)
      if (isNew) await this.#dropOldest()
    } catch (error) {
      throw this.#unusable(error)
    }
  }

  async #dropOldest(): Promise<void> {
    // Another Oda may remove a file meanwhile.
    const dated = (await this.#paths()).map(path =>
      stat(path).then(
        ({ mtimeMs }) => [{ path, mtimeMs }],
        () => [],
      ),
    )
    const newestFirst = (await Promise.all(dated)).flat().sort((a, b) => b.mtimeMs - a.mtimeMs)
    const own = newestFirst.filter(({ path }) => this.#isOwn(path))
    for (const { path } of [...own.slice(MOST_DRAFTS), ...newestFirst.slice(MOST_FILES)])
      await rm(path, { force: true })
  }

  async #paths(): Promise<string[]> {
    return (await readdir(this.#folder)).map(name => join(this.#folder, name))
  }

  #isOwn(path: string): boolean {
    return basename(path).startsWith(this.#prefix) && path.endsWith('.json')
  }

  #unusable(error: unknown): Refusal {
    const problem = codeOf(error) ?? messageOf(error)
    return new Refusal(this.catalog, 'DRAFT_FOLDER_UNUSABLE', { folder: this.#folder, problem })
  }
}
