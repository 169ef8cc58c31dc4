import * as fs from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import type { Fields } from '@oda/config/internal'
import { messageOf } from '@oda/error-catalog'
import { refusal } from './refuse.js'
import { type Edit, isSame, type Saved, settingsIn, withEdits } from './settings-text.js'

export const PRIVATE_FILE = 0o600
const PRIVATE_FOLDER = 0o700

interface File {
  /** What was on disk when the file was first read. */
  readonly found: Saved
  wanted: Saved
  settings?: Fields | undefined
  mode?: number | undefined
}

/**
 * Files as they are and as they are to become. Nothing reaches the disk before `write`. Unlike `oda allow`, which writes
 * into the config, it replaces each file by a rename: a file that was cut short could lose servers.
 */
export class Draft {
  readonly #files = new Map<string, File>()

  bytes(path: string): Saved {
    return this.#file(path).wanted
  }

  readonly read = (path: string): Fields => {
    const file = this.#file(path)
    return (file.settings ??= settingsIn(file.wanted, path))
  }

  /** Without a `mode`, a file keeps its own, and a new one is for the user alone. */
  set(path: string, wanted: Saved, mode?: number): void {
    Object.assign(this.#file(path), { wanted, settings: undefined }, mode !== undefined && { mode })
  }

  edit(path: string, edits: readonly Edit[], mode?: number): void {
    if (edits.length > 0) this.set(path, withEdits(this.bytes(path), path, edits), mode)
  }

  /** Refuses if a file that is to change is read-only, or lies in a folder that is. */
  assertWritable(): void {
    for (const [path, { found, wanted }] of this.#files) {
      if (isSame(found, wanted)) continue
      const target = linkTarget(path)
      const folder = dirname(missingFolders(target).at(-1) ?? target)
      const locked = [...(found ? [target] : []), folder].find(one => !isWritable(one))
      if (locked) throw refusal('SETUP_FILE_READ_ONLY', { path: locked })
    }
  }

  /** Writes those of `paths` that are to change, in this order, each whole or not at all. */
  write(paths: readonly string[]): void {
    for (const path of new Set(paths)) {
      const { found, wanted, mode } = this.#file(path)
      fs.rmSync(temporaryFor(linkTarget(path)), { force: true })
      if (isSame(found, wanted)) continue
      if (!isSame(found, readFile(path))) throw refusal('SETUP_FILE_CHANGED', { path })
      try {
        if (wanted) replaceFile(linkTarget(path), wanted, mode)
        else fs.rmSync(linkTarget(path))
      } catch (error) {
        throw new Error(refusal('SETUP_WRITE_FAILED', { path, problem: messageOf(error) }).message, {
          cause: error,
        })
      }
    }
  }

  #file(path: string): File {
    let file = this.#files.get(path)
    if (!file) {
      const found = readFile(path)
      this.#files.set(path, (file = { found, wanted: found }))
    }
    return file
  }
}

function readFile(path: string): Saved {
  let problem = 'it is not a regular file'
  try {
    if (fs.statSync(path).isFile()) return fs.readFileSync(path)
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined
    problem = messageOf(error)
  }
  throw refusal('SAVED_FILE_UNREADABLE', { path, problem })
}

/** Root may write to anything, but a file without the owner's write bit is still meant to stay as it is. */
function isWritable(path: string): boolean {
  try {
    fs.accessSync(path, fs.constants.W_OK)
    return (fs.statSync(path).mode & 0o200) !== 0
  } catch {
    return false
  }
}

/** The file that `path` leads to, even if that is not there yet. A link from a dotfiles folder has to stay a link. */
export function linkTarget(path: string): string {
  if (fs.existsSync(path)) return fs.realpathSync(path)
  try {
    // A loop of links makes `statSync` throw.
    fs.statSync(path, { throwIfNoEntry: false })
    return linkTarget(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)))
  } catch {
    return path
  }
}

/** The folders that writing `path` would make, the innermost first. */
export function missingFolders(path: string): string[] {
  const folder = dirname(path)
  return folder === path || fs.existsSync(folder) ? [] : [folder, ...missingFolders(folder)]
}

/** The name is fixed, so that the next setup or undo can clear away what an interrupted one left. */
function temporaryFor(path: string): string {
  return join(dirname(path), `.${basename(path)}.oda-setup`)
}

function replaceFile(path: string, bytes: Buffer, mode: number | undefined): void {
  fs.mkdirSync(dirname(path), { recursive: true, mode: PRIVATE_FOLDER })
  const old = fs.statSync(path, { throwIfNoEntry: false })
  const temporary = temporaryFor(path)
  const descriptor = fs.openSync(temporary, 'wx', PRIVATE_FILE)
  try {
    try {
      fs.writeFileSync(descriptor, bytes)
      if (old && process.getuid?.() === 0) fs.fchownSync(descriptor, old.uid, old.gid)
      fs.fchmodSync(descriptor, mode ?? old?.mode ?? PRIVATE_FILE)
      fs.fsyncSync(descriptor)
    } finally {
      fs.closeSync(descriptor)
    }
    fs.renameSync(temporary, path)
  } finally {
    fs.rmSync(temporary, { force: true })
  }
}
