import { EventEmitter } from 'node:events'
import type { Catalog } from '@oda/error-catalog'
import type { ConfinedProcess, JobStatus, ProcessExit } from '@oda/protocol'
import { settlesWithin } from '@oda/util/internal'
import type { Tell } from '../tell.js'
import { shellFailure } from './create-shell.js'
import { OutputTail } from './output-tail.js'
import { supervise } from './supervise.js'

/** Of each stream. */
const KEPT_BYTES = 1024 * 1024
/** How long a job that is asked to stop has to tidy up. */
const GRACE_MS = 2000

export interface JobText {
  readonly stdout: string
  readonly stderr: string
}

const streams = ['stdout', 'stderr'] as const

/** One command in the background, and the end of its output. It emits `change` when it prints or ends. */
export class Job extends EventEmitter<{ change: [] }> {
  /** Never rejects. A command that could not start or be cleaned up says so on stderr. */
  readonly ended: Promise<void>
  readonly #child: ConfinedProcess
  readonly #tails = { stdout: new OutputTail(KEPT_BYTES), stderr: new OutputTail(KEPT_BYTES) }
  readonly #read = { stdout: 0, stderr: 0 }
  readonly #killer = new AbortController()
  #status: JobStatus
  #isStopping = false
  #passed: ProcessExit['passed']

  constructor(
    /** The whole command line. */
    readonly command: string,
    status: JobStatus,
    child: ConfinedProcess,
    timeoutMs: number | undefined,
    catalog: Catalog,
  ) {
    super()
    this.setMaxListeners(0)
    this.#status = status
    this.#child = child
    // A host that has nothing else to do exits, and takes its jobs along.
    child.keepHostAlive(false)
    for (const stream of streams) {
      child[stream].on('data', (chunk: Buffer) => {
        this.#tails[stream].add(chunk)
        this.emit('change')
      })
    }
    this.ended = this.#seeToEnd(timeoutMs, catalog)
  }

  get status(): JobStatus {
    return this.#status
  }

  kept(): JobText {
    return { stdout: this.#tails.stdout.readFrom(0).text, stderr: this.#tails.stderr.readFrom(0).text }
  }

  /** The output that `take` has not given yet. */
  unread(): string[] {
    return streams.map(stream => this.#tails[stream].readFrom(this.#read[stream]).text)
  }

  take(tell: Tell): JobText {
    const [stdout = '', stderr = ''] = streams.map(stream => {
      const onInvalid = (): void => tell('COMMAND_OUTPUT_NOT_TEXT', { stream })
      const { text, nextOffset, lossy } = this.#tails[stream].readFrom(this.#read[stream], onInvalid)
      if (lossy) tell('JOB_OUTPUT_DROPPED', { limit: KEPT_BYTES })
      this.#read[stream] = nextOffset
      return text
    })
    if (this.#passed) tell('COMMAND_CAP_PASSED', this.#passed)
    return { stdout, stderr }
  }

  async stop(): Promise<void> {
    if (this.#status.state !== 'running') return
    this.#isStopping = true
    this.#child.keepHostAlive(true)
    this.#child.terminate()
    if (!(await settlesWithin(this.ended, GRACE_MS))) this.#killer.abort()
    await this.ended
  }

  async #seeToEnd(timeoutMs: number | undefined, catalog: Catalog): Promise<void> {
    const started = performance.now()
    const { exitCode, timedOut, cleanupError, passed } = await supervise(this.#child, {
      timeoutMs,
      signal: this.#killer.signal,
    }).catch((error: unknown) => ({
      exitCode: null,
      timedOut: false,
      passed: undefined,
      cleanupError: shellFailure(error, catalog).message,
    }))
    this.#passed = passed
    if (cleanupError !== undefined) this.#tails.stderr.add(Buffer.from(`${cleanupError}\n`))
    for (const stream of streams) this.#tails[stream].end()
    const state = timedOut ? 'timed-out' : this.#isStopping ? 'stopped' : 'exited'
    this.#status = {
      ...this.#status,
      state,
      ...(state === 'exited' && exitCode !== null && { exitCode }),
      durationMs: performance.now() - started,
    }
    this.emit('change')
  }
}
