import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Parser } from '@oda/code-runner/internal'
import { unreadableUnder } from '@oda/confinement/internal'
import { type Catalog, isRefusal, messageOf } from '@oda/error-catalog'
import type { Access } from '@oda/protocol'
import { createFolderReader, type FolderReader } from '@oda/services/internal'
import { Slots } from '@oda/util/internal'
import { findSavedFiles, SAVED_FOLDER, type SavedFile, savedLimits } from './saved-files.js'
import { importOf } from './saved-import-line.js'

/** One export of a file in `.oda/programs`. */
export interface SavedProgram {
  /** What a program calls it after `importLine`. */
  readonly name: string
  /** The file's, from the workspace. */
  readonly path: string
  /** Its doc comment, or empty. */
  readonly description: string
  readonly signature: string
  readonly importLine: string
}

interface Listed {
  /** Undefined if the file is to be tried again, even unchanged. */
  readonly version: string | undefined
  readonly programs: readonly SavedProgram[]
  readonly notice?: string | undefined
}

type Notice = (text: string) => void

/** The saved work that one chat can see. Files are read and parsed, never run. */
export class SavedPrograms {
  readonly #access: Access
  readonly #catalog: Catalog
  readonly #reader: FolderReader
  readonly #turns = new Slots(1)
  #files = new Map<string, Listed>()
  #programs: readonly SavedProgram[] = []

  constructor(access: Access, catalog: Catalog) {
    this.#access = access
    this.#catalog = catalog
    const { fileBytes, entriesInFolder } = savedLimits
    this.#reader = createFolderReader(access, catalog, { fileBytes, results: entriesInFolder })
  }

  /**
   * Gives the same array while the folder is unchanged, and the same objects for an unchanged file. `notice` is told,
   * on every call, of each file that is not listed. Rejects only when `signal` aborts.
   */
  list(notice: Notice = () => {}, signal?: AbortSignal): Promise<readonly SavedProgram[]> {
    return this.#turns.run(signal, async () => {
      const folder = join(this.#access.workspace, SAVED_FOLDER)
      // A link to what may not be read gets the same notice whether or not that exists.
      const files =
        unreadableUnder(this.#access)(folder) || existsSync(folder) ? await this.#find(notice) : []
      this.#files = await this.#refresh(files, signal)
      for (const listed of this.#files.values()) if (listed.notice) notice(listed.notice)
      const programs = [...this.#files.values()].flatMap(listed => listed.programs)
      const before = this.#programs
      if (programs.length !== before.length || programs.some((program, index) => program !== before[index]))
        this.#programs = programs
      return this.#programs
    })
  }

  #find(notice: Notice): Promise<SavedFile[]> {
    return findSavedFiles(this.#reader, {
      notice,
      unlisted: (path, reason) => notice(this.#catalog.message('SAVED_NOT_LISTED', { path, reason })),
      full: path => notice(this.#catalog.message('SAVED_TOO_MANY', { path, ...savedLimits })),
    })
  }

  async #refresh(files: readonly SavedFile[], signal: AbortSignal | undefined): Promise<Map<string, Listed>> {
    const fresh = new Map<string, Listed>()
    const deadline = performance.now() + savedLimits.parsingMs
    let parser: Parser | undefined
    try {
      for (const file of files) {
        const { path, version } = file
        const known = this.#files.get(path)
        if (version !== undefined && known?.version === version) fresh.set(path, known)
        else if (performance.now() > deadline) {
          const notice = this.#catalog.message('SAVED_NOT_REACHED', {})
          fresh.set(path, { version: undefined, programs: [], notice })
        } else {
          parser ??= new (await import('@oda/code-runner/internal')).Parser(this.#catalog)
          fresh.set(path, await this.#read(file, parser, signal))
        }
      }
    } finally {
      await parser?.close()
    }
    return fresh
  }

  async #read(
    { path, version }: SavedFile,
    parser: Parser,
    signal: AbortSignal | undefined,
  ): Promise<Listed> {
    const catalog = this.#catalog
    const unlisted = (reason: string): Listed => ({
      version,
      programs: [],
      notice: catalog.message('SAVED_NOT_LISTED', { path, reason }),
    })
    const most = savedLimits.exportsInFile
    try {
      const found = await parser.parse(
        'exports',
        { path, source: await this.#reader.readText(path), most },
        signal,
      )
      if ('problem' in found) return unlisted(catalog.message('SAVED_SYNTAX', found))
      if (found.isScript) return unlisted(catalog.message('SAVED_EXPORTS_NOTHING', {}))
      const programs = found.exports.map(each => {
        const { name, importLine } = importOf(path, each)
        const signature = each.signature.replace(
          /^([a-z* ]+ )default\b/,
          (_, keywords) => `${keywords}${name}`,
        )
        return { name, path, description: each.description, signature, importLine }
      })
      const isCut = found.total > most
      return {
        version,
        programs,
        notice: isCut ? catalog.message('SAVED_EXPORTS_CUT', { path, most }) : undefined,
      }
    } catch (error) {
      signal?.throwIfAborted()
      if (isRefusal(error, 'FS_TOO_LARGE'))
        return unlisted(catalog.message('SAVED_TOO_LARGE', { limit: savedLimits.fileBytes }))
      // A failure to read may pass without the file changing, as after `chmod`.
      const isLasting = isRefusal(error, 'PROGRAM_TOO_COMPLEX')
      return { ...unlisted(messageOf(error)), version: isLasting ? version : undefined }
    }
  }
}
