import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { createRequire } from 'node:module'
import { type Catalog, Refusal } from '@oda/error-catalog'
import { onAbort } from '@oda/util/internal'
import { shortageOf } from '../descriptors.js'
import { parserScript } from '../parser-script.js'
import type { JobName, JobRequest, JobResult } from './jobs.js'

/** Time for any program, and more for each MiB of it: 4 MiB of short statements are seconds of honest work. */
const BASE_MS = 5000
const MS_PER_MIB = 5000
const MOST_OUTPUT_BYTES = 128 * 1024 * 1024
const STDERR_KEPT = 16_384
/** Both ends of three pipes, and of the one that tells Node whether the program was found. */
const DESCRIPTORS = 8
const LINE_FEED = 10

/** A throwaway process, which may crash or be ended without harm to the host. It answers each line with a line. */
export class ParserApart {
  readonly #catalog: Catalog
  readonly #child: ChildProcessWithoutNullStreams
  /** Resolves, once the process is gone, to what a request that it left unanswered is refused with. */
  readonly #gone: Promise<Refusal>
  #isLate = false

  constructor(catalog: Catalog) {
    // A `spawn` that runs out halfway never closes the pipes that it had made.
    const shortage = shortageOf(DESCRIPTORS)
    if (shortage) throw new Refusal(catalog, 'PROGRAM_PARSER_FAILED', { cause: shortage })
    const host = createRequire(import.meta.url)
    const paths = [parserScript(), host.resolve('oxc-parser'), host.resolve('oxc-transform')]
    const child = spawn(process.execPath, paths, { env: {} })
    this.#catalog = catalog
    this.#child = child
    let stderr = ''
    this.#gone = new Promise(resolve => {
      child.on('error', (error: NodeJS.ErrnoException) => resolve(this.#refusal(String(error.code))))
      child.on('close', code =>
        resolve(this.#refusal(/^\w*Error\b.{0,300}/m.exec(stderr)?.[0] ?? String(code))),
      )
    })
    child.stderr.on('data', (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(0, STDERR_KEPT)))
    // A process that died before reading is reported by its exit.
    child.stdin.on('error', () => {})
  }

  get isAlive(): boolean {
    return !this.#child.killed && this.#child.exitCode === null && this.#child.signalCode === null
  }

  async parse<Name extends JobName>(
    job: Name,
    request: JobRequest<Name>,
    signal: AbortSignal | undefined,
  ): Promise<JobResult<Name>> {
    const timer = setTimeout(
      () => {
        this.#isLate = true
        void this.close()
      },
      BASE_MS + (request.source.length / 2 ** 20) * MS_PER_MIB,
    )
    const stopListening = onAbort(signal, () => void this.close())
    this.#child.stdin.write(`${JSON.stringify([job, request])}\n`)
    const answer = await Promise.race([this.#nextLine(), this.#gone])
    clearTimeout(timer)
    stopListening()
    signal?.throwIfAborted()
    if (typeof answer !== 'string') throw answer
    return JSON.parse(answer) as JobResult<Name>
  }

  async close(): Promise<void> {
    if (this.#child.pid !== undefined) this.#child.kill('SIGKILL')
    await this.#gone
  }

  #nextLine(): Promise<string> {
    const { stdout } = this.#child
    const chunks: Buffer[] = []
    let bytes = 0
    return new Promise(resolve => {
      const take = (chunk: Buffer): void => {
        bytes += chunk.length
        if (bytes > MOST_OUTPUT_BYTES) return void this.close()
        chunks.push(chunk)
        if (chunk.at(-1) !== LINE_FEED) return
        stdout.off('data', take)
        resolve(Buffer.concat(chunks).toString())
      }
      stdout.on('data', take)
    })
  }

  #refusal(cause: string): Refusal {
    if (!this.#child.signalCode) return new Refusal(this.#catalog, 'PROGRAM_PARSER_FAILED', { cause })
    return new Refusal(this.#catalog, 'PROGRAM_TOO_COMPLEX', {
      cause: this.#isLate ? 'the parser took too long' : 'the parser ran out of stack or memory',
    })
  }
}
