import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import { Parser } from '../program/parser.js'
import { CompiledSource, type Source } from '../program/source.js'
import { describeFault, isTopLevelReturn } from '../program/strip-types.js'
import type { CompileAnswer, CompileFrame, Outgoing, SourceFrame } from '../wire/frames.js'
import { exceeds } from '../wire/framing.js'
import { MOST_SOURCE_BYTES } from '../wire/source-files.js'
import { CompiledCache, weightOf } from './compiled-cache.js'

/** For one run, which keeps each source until it ends, so that errors can point into it. */
const LIMITS = { files: 2000, bytes: 32 * 1024 * 1024 }

/** Compiles the files that one run imports. Their text comes from the run's process: the host opens none of them. */
export class ImportedFiles {
  /** By the name that each has in a stack. */
  readonly sources = new Map<string, Source>()
  readonly #catalog: Catalog
  readonly #parser: Parser
  readonly #cache: CompiledCache
  readonly #closing = new AbortController()
  #files = 0
  #bytes = 0
  #isBusy = false

  constructor(catalog: Catalog, cache: CompiledCache) {
    this.#cache = cache
    this.#catalog = catalog
    this.#parser = new Parser(catalog)
  }

  get isBusy(): boolean {
    return this.#isBusy
  }

  /** Resolves to the answer, whatever happens. There is no `source` for a file that was too large to send. */
  async compile(frame: CompileFrame, source: string | undefined): Promise<Outgoing> {
    this.#isBusy = true
    try {
      return await this.#compile(frame, source)
    } catch (error) {
      const message = this.#catalog.message('IMPORT_REFUSED', { path: frame.path, reason: messageOf(error) })
      return answer({ type: 'uncompiled', message })
    } finally {
      this.#isBusy = false
    }
  }

  /** For a file that Node ran as it is. Past the run's limits it is not kept, and a stack's frames in it are left out. */
  keep({ file, path }: SourceFrame, text: string | undefined): void {
    if (text === undefined || !this.#fits(1, Buffer.byteLength(text))) return
    this.sources.set(file, new CompiledSource(path, text, { script: text, linesAdded: 0, edits: [] }))
  }

  close(): void {
    this.#closing.abort()
    void this.#parser.close()
  }

  async #compile({ file, path }: CompileFrame, source: string | undefined): Promise<Outgoing> {
    const catalog = this.#catalog
    if (source === undefined || exceeds(source, MOST_SOURCE_BYTES))
      throw new Refusal(catalog, 'IMPORT_TOO_LARGE', { limit: MOST_SOURCE_BYTES })
    this.#spend(1, Buffer.byteLength(source))
    const requireRefusal = catalog.message('IMPORT_MUST_BE_AWAITED', { path })
    const key = CompiledCache.keyOf(path, source)
    const compiled =
      this.#cache.get(key) ??
      (await this.#parser.parse('file', { path, source, requireRefusal }, this.#closing.signal))
    if ('problem' in compiled) {
      const { problem, position } = describeFault(compiled, source)
      // The child puts this place in the error's stack, and nothing else of the file ever runs.
      this.sources.set(file, { path, text: source, locate: () => position })
      const place = { line: position.line, column: position.column + 1 }
      const message = isTopLevelReturn({ message: problem }) ? catalog.message('IMPORT_RETURNS', {}) : problem
      return answer({ type: 'uncompiled', message, place })
    }
    this.#spend(0, weightOf(compiled))
    this.#cache.set(key, compiled)
    const kept = new CompiledSource(path, source, compiled)
    this.sources.set(file, kept)
    return answer({ type: 'compiled' }, kept.code)
  }

  #spend(files: number, bytes: number): void {
    if (!this.#fits(files, bytes)) throw new Refusal(this.#catalog, 'IMPORT_TOO_MANY', LIMITS)
  }

  #fits(files: number, bytes: number): boolean {
    this.#files += files
    this.#bytes += bytes
    return this.#files <= LIMITS.files && this.#bytes <= LIMITS.bytes
  }
}

function answer(head: CompileAnswer, code?: string): Outgoing {
  return { head: JSON.stringify(head), body: code === undefined ? undefined : JSON.stringify(code) }
}
