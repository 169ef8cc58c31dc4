import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  realpathSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { type Catalog, isRefusal, messageOf, Refusal } from '@oda/error-catalog'
import type { PolicyRules } from '@oda/protocol'
import { decodeText, detectEncoding, encode, withLock } from '@oda/util/internal'
import { editJson } from './edit-json.js'
import { valueAt } from './keys.js'
import { editSavedText, readSavedBytes } from './saved-text.js'
import { configSchema, fileSchema } from './schema.js'
import { SERVER_LISTS } from './server-lists.js'
import { SettingsFile } from './settings.js'

/** What a config says, as far as that can be told without filling in its variables. */
export interface WrittenConfig {
  readonly policy: PolicyRules
  readonly serverNames: readonly string[]
  /** Oda's other settings as they are written, by their keys with dots between. */
  readonly others: Readonly<Record<string, unknown>>
}

const OTHER_KEYS = [
  ...Object.keys(configSchema.shape).flatMap(key => (key === 'policy' ? [] : [[key]])),
  ...SERVER_LISTS,
]

const WRITE_PROBLEMS: Readonly<Record<string, string>> = {
  EACCES: 'permission to write it or its folder is denied',
  EPERM: 'permission to write it or its folder is denied',
  EROFS: 'it is on a read-only file system',
}

/** Throws a refusal that gives the line and column of each mistake. */
export function parseWrittenConfig(text: string, path: string, catalog: Catalog): WrittenConfig {
  const file = new SettingsFile(text, path, catalog)
  const { policy, mcpServers, servers } = file.parse(fileSchema)
  return {
    policy,
    serverNames: Object.keys({ ...mcpServers, ...servers }),
    others: Object.fromEntries(OTHER_KEYS.map(keys => [keys.join('.'), valueAt(file.value, keys)])),
  }
}

export interface AllowRequest {
  readonly path: string
  readonly patterns: readonly string[]
  /** A folder that programs cannot read. It holds a copy of the config while that is being written. */
  readonly backupFolder: string
  /** Sees the config just before it is changed, and may throw to leave it as it is. */
  readonly vet: (before: WrittenConfig) => void
  readonly catalog: Catalog
}

/** Sets each pattern to `allow` in the config, which is made if it is missing. Resolves to the config as it was before. */
export async function writeAllowRules(request: AllowRequest): Promise<WrittenConfig> {
  const { path, catalog } = request
  const unwritable = (problem: string): Refusal =>
    new Refusal(catalog, 'CONFIG_UNWRITABLE', { path, problem })
  // What is refused, or is there already, needs no lock and no right to write.
  const first = planEdit(request, unwritable)
  if (!first.after) return first.before
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
    closeSync(openSync(path, 'a', 0o600))
    const lock = `${realpathSync(path)}.lock`
    const stillHeld = (): Refusal => unwritable(`another process holds ${lock}`)
    return await withLock(lock, stillHeld, async () => {
      const { before, bytes, after } = planEdit(request, unwritable)
      if (after) overwrite(request, bytes, after)
      return before
    })
  } catch (error) {
    if (isRefusal(error)) throw error
    throw unwritable(WRITE_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error))
  }
}

/** Reads the config. `after` is absent if nothing is to change. */
function planEdit(
  { path, patterns, vet, catalog }: AllowRequest,
  unwritable: (problem: string) => Refusal,
): { before: WrittenConfig; bytes: Buffer; after?: Buffer } {
  const bytes = readSavedBytes(path, catalog) ?? Buffer.alloc(0)
  const asJson = (text: string): string => (text.trim() ? text : `{}${text || '\n'}`)
  const before = parseWrittenConfig(asJson(decodeText(bytes)), path, catalog)
  vet(before)
  const added = patterns.filter(pattern => before.policy[pattern] !== 'allow')
  if (added.length === 0) return { before, bytes }
  const after = editSavedText(bytes, text =>
    added.reduce((written, pattern) => editJson(written, ['policy', pattern], 'allow'), asJson(text)),
  )
  const { policy } = parseWrittenConfig(decodeText(after), path, catalog)
  const lost = added.find(pattern => policy[pattern] !== 'allow')
  if (lost === undefined) return { before, bytes, after }
  throw unwritable(
    `the rule for ${JSON.stringify(lost)} would not be read back. Look for a key that is written twice, and save the file as UTF-8`,
  )
}

/**
 * Writes into the file itself. A new file renamed over it would not be covered by the mounts that hide the config from
 * running programs. The file first grows by blanks, so that a full disk fails before any of the old text is touched.
 */
function overwrite({ path, backupFolder }: AllowRequest, before: Buffer, after: Buffer): void {
  const blank = encode(' ', detectEncoding(before).encoding)
  const blanks = (length: number): Buffer => Buffer.alloc(Math.max(0, length), blank)
  try {
    writeFileSync(path, blanks(after.length - before.length), { flag: 'a' })
  } catch (error) {
    truncateSync(path, before.length)
    throw error
  }
  // The copy is left behind only if the write does not finish, as in a power cut.
  const backup = join(backupFolder, `${basename(path)}.${process.pid}.bak`)
  try {
    mkdirSync(backupFolder, { recursive: true, mode: 0o700 })
    writeFileSync(backup, before, { mode: 0o600, flush: true })
  } catch {
    // A user with no home folder can still change a config that lies elsewhere.
  }
  writeFileSync(path, Buffer.concat([after, blanks(before.length - after.length)]), {
    flag: 'r+',
    flush: true,
  })
  if (existsSync(backup)) rmSync(backup)
}
