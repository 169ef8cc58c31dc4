import { randomUUID } from 'node:crypto'
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { jsonValueSchema } from '@oda/protocol'
import { workspaceIdOf } from '@oda/util/internal'
import * as z from 'zod'
import { FORMAT_VERSION } from '../entries.js'
import type { ResultTypes } from '../store.js'
import { DAY_MS } from './volumes.js'

const MOST_TYPES = 500

const fileSchema = z.object({
  version: z.literal(FORMAT_VERSION),
  types: z.record(z.string(), z.object({ since: z.number(), type: jsonValueSchema })),
})
type Types = z.infer<typeof fileSchema>['types']

/**
 * Observed result types, a file for each workspace. They are hints that the next call learns again, so a damaged file
 * counts as empty, and of two Odas that write at once one may lose.
 */
export class TypesFiles {
  constructor(
    private readonly folder: string,
    private readonly days: number,
  ) {}

  async read(workspace: string): Promise<ResultTypes> {
    return Object.fromEntries(
      Object.entries(await this.#read(workspace)).map(([key, { type }]) => [key, type]),
    )
  }

  async write(workspace: string, news: ResultTypes): Promise<void> {
    const known = await this.#read(workspace)
    // A type expires by its first sight, or one that is in use would never lose the fields that a server has dropped.
    for (const [key, type] of Object.entries(news))
      known[key] = { since: known[key]?.since ?? Date.now(), type }
    const types = Object.fromEntries(Object.entries(known).slice(-MOST_TYPES))
    const draft = join(this.folder, randomUUID())
    await mkdir(this.folder, { recursive: true, mode: 0o700 })
    await writeFile(draft, JSON.stringify({ version: FORMAT_VERSION, types }), { mode: 0o600 })
    await rename(draft, this.#pathOf(workspace))
    for (const path of (await readdir(this.folder)).map(name => join(this.folder, name))) {
      const changedAt = await stat(path).then(
        ({ mtimeMs }) => mtimeMs,
        () => Date.now(),
      )
      if (this.#isOld(changedAt)) await rm(path, { force: true })
    }
  }

  async #read(workspace: string): Promise<Types> {
    const types = await readFile(this.#pathOf(workspace), 'utf8')
      .then(text => fileSchema.parse(JSON.parse(text)).types)
      .catch((): Types => ({}))
    return Object.fromEntries(Object.entries(types).filter(([, { since }]) => !this.#isOld(since)))
  }

  #isOld(time: number): boolean {
    return Date.now() - time > this.days * DAY_MS
  }

  #pathOf(workspace: string): string {
    return join(this.folder, `${workspaceIdOf(workspace)}.json`)
  }
}
