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
import { decodeText, detectEncoding, encode, withLock } from '@oda/util/internal'
import { editSavedText, readSavedBytes } from './saved-text.js'

const WRITE_PROBLEMS: Readonly<Record<string, string>> = {
  EACCES: 'permission to write it or its folder is denied',
  EPERM: 'permission to write it or its folder is denied',
  EROFS: 'it is on a read-only file system',
}

export interface ConfigFile {
  readonly path: string
  /** A folder that programs cannot read. It holds a copy of the config while that is being written. */
  readonly backupFolder: string
  readonly catalog: Catalog
}

export interface ConfigEdit {
  /** Gives the text back as it is if nothing is to change. It may be called twice, and may throw to refuse. */
  readonly edit: (text: string) => string
  /** Sees the text as it would be read back, and names what is missing from it, if anything. */
  readonly lost: (text: string) => string | undefined
}

/** Changes the config, which is made if it is missing. Resolves to its text before and after. */
export async function editConfig(
  file: ConfigFile,
  { edit, lost }: ConfigEdit,
): Promise<{ before: string; after: string }> {
  const { path, catalog } = file
  const unwritable = (problem: string): Refusal =>
    new Refusal(catalog, 'CONFIG_UNWRITABLE', { path, problem })
  function plan(): { before: string; after: string; write?: () => void } {
    const bytes = readSavedBytes(path, catalog) ?? Buffer.alloc(0)
    const before = asJson(decodeText(bytes))
    if (edit(before) === before) return { before, after: before }
    const edited = editSavedText(bytes, text => edit(asJson(text)))
    const after = decodeText(edited)
    const missing = lost(after)
    if (missing === undefined) return { before, after, write: () => overwrite(file, bytes, edited) }
    throw unwritable(
      `${missing} would not be read back. Look for a key that is written twice, and save the file as UTF-8`,
    )
  }
  // What is refused, or is there already, needs no lock and no right to write.
  const first = plan()
  if (!first.write) return first
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
    closeSync(openSync(path, 'a', 0o600))
    const lock = `${realpathSync(path)}.lock`
    const stillHeld = (): Refusal => unwritable(`another process holds ${lock}`)
    return await withLock(lock, stillHeld, async () => {
      const { write, ...texts } = plan()
      write?.()
      return texts
    })
  } catch (error) {
    if (isRefusal(error)) throw error
    throw unwritable(WRITE_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error))
  }
}

const asJson = (text: string): string => (text.trim() ? text : `{}${text || '\n'}`)

/**
 * Writes into the file itself. A new file renamed over it would not be covered by the mounts that hide the config from
 * running programs. The file first grows by blanks, so that a full disk fails before any of the old text is touched.
 */
function overwrite({ path, backupFolder }: ConfigFile, before: Buffer, after: Buffer): void {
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
