import { createHash } from 'node:crypto'
import { basename, join } from 'node:path'
import { parseSettings, userConfigFolder } from '@oda/config/internal'
import { defaultCatalog } from '@oda/error-catalog'
import { policyRulesSchema } from '@oda/protocol'
import * as z from 'zod'
import type { Env } from './client.js'
import type { Draft } from './draft.js'
import { refusal } from './refuse.js'
import type { Saved } from './settings-text.js'

const backupSchema = z
  .string()
  .regex(/^[\da-f]+-[^\\/]+$/)
  .optional()
  .describe('The name of a file in the backups folder. Absent if there was no file.')

const changeSchema = z.object({ path: z.string(), before: backupSchema, after: backupSchema })

const movedSchema = z.object({
  name: z.string(),
  entry: z.record(z.string(), z.unknown()),
  rules: policyRulesSchema.describe("By a pattern for the tool's name, without the server's."),
})
export type Moved = z.infer<typeof movedSchema>

const stepSchema = z.object({
  client: z.string(),
  registeredAt: z.array(z.union([z.string(), z.number()])).describe("The keys of Oda's entry."),
  files: z.array(changeSchema).describe("The client's files, first the one that has Oda's entry."),
  config: changeSchema.extend({ mode: z.int().optional().describe('The permissions that it had.') }),
  moved: z.array(movedSchema),
})
/** What one setup of one client changed. */
export type Step = z.infer<typeof stepSchema>

const recordSchema = z.object({
  formatVersion: z.literal(1, 'it was written by a newer Oda'),
  steps: z.array(stepSchema).describe('The oldest first.'),
  folders: z.array(z.string()).describe('The folders that setup made.'),
})

/** What setup has done and not undone, with each file as it was before and after. It lies in Oda's hidden folder. */
export class SetupRecord {
  readonly path: string
  readonly backups: string
  steps: Step[]
  folders: string[]

  constructor(
    private readonly draft: Draft,
    env: Env,
  ) {
    this.path = join(userConfigFolder(env), 'setup.json')
    this.backups = join(userConfigFolder(env), 'backups')
    const text = draft.bytes(this.path)?.toString()
    const saved =
      text === undefined ? undefined : parseSettings(text, recordSchema, this.path, defaultCatalog)
    const { steps = [], folders = [] } = structuredClone(saved) ?? {}
    this.steps = steps
    this.folders = folders
  }

  /** Keeps a copy of `saved`, and returns its name. Equal copies share one file. */
  keep(path: string, saved: Saved): string | undefined {
    if (!saved) return undefined
    const name = `${createHash('sha256').update(saved).digest('hex').slice(0, 16)}-${basename(path)}`
    this.draft.set(join(this.backups, name), saved)
    return name
  }

  kept(name: string | undefined): Saved {
    if (name === undefined) return undefined
    const path = join(this.backups, name)
    const saved = this.draft.bytes(path)
    if (!saved) throw refusal('SETUP_BACKUP_MISSING', { path, record: this.path })
    return saved
  }

  /** The paths of the copies that the steps need. */
  backupPaths(): string[] {
    return this.steps
      .flatMap(({ files, config }) => [...files, config])
      .flatMap(({ before, after }) => [before, after])
      .flatMap(name => (name === undefined ? [] : join(this.backups, name)))
  }

  /** Puts the record into the draft. One with no steps is removed. */
  save(): void {
    const { steps, folders } = this
    const record: z.input<typeof recordSchema> = { formatVersion: 1, steps, folders: [...new Set(folders)] }
    const bytes = Buffer.from(`${JSON.stringify(record, null, 2)}\n`)
    this.draft.set(this.path, steps.length > 0 ? bytes : undefined)
  }
}
