import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { onAbort, ownFile, Slots } from '@oda/util/internal'
import { type Job, replySchema, type Suspect } from './wire.js'

/** Loading takes about a second of CPU, and far longer on a busy computer. It is not the program's fault. */
const LOAD_MS = 60_000
/** The compiler holds over 100 MiB, which a host that has stopped checking gets back. */
const IDLE_MS = 10 * 60_000
/** Checks of one owner that wait for their turn. */
const MOST_QUEUED = 1000

export interface CompilerLimits {
  readonly timeMs: number
  readonly heapMiB: number
}

/**
 * The compiler, in a process that starts with the first job, does one at a time, and is replaced after one that fails.
 * A thread would not do: thirty lines that double a string type make one allocation so far past a thread's heap limit
 * that V8 ends the whole process.
 */
export class Compiler {
  readonly #limits: CompilerLimits
  readonly #slot = new Slots(1)
  #child: ChildProcess | undefined
  #idle: NodeJS.Timeout | undefined

  constructor(limits: CompilerLimits) {
    this.#limits = limits
  }

  /** Rejects with the reason in words. An abort ends the process, since the compiler cannot be interrupted. */
  async run(job: Job, signal: AbortSignal, owner: string | undefined): Promise<Suspect[]> {
    if (owner !== undefined && this.#slot.isQueueFull(MOST_QUEUED, owner))
      throw new Error(`${MOST_QUEUED} checks of this chat are already waiting`)
    const check = async (): Promise<Suspect[]> => {
      clearTimeout(this.#idle)
      try {
        const child = this.#child?.connected ? this.#child : await this.#start(signal)
        child.send(job)
        const suspects = await this.#reply(child, this.#limits.timeMs, signal)
        this.#idle = setTimeout(() => void this.close(), IDLE_MS).unref()
        return suspects
      } catch (error) {
        await this.#end()
        throw error
      }
    }
    return this.#slot.run(signal, check, owner)
  }

  /** Ends the process, after the job under way. */
  close(): Promise<void> {
    return this.#slot.run(undefined, () => this.#end())
  }

  async #end(): Promise<void> {
    const child = this.#child
    this.#child = undefined
    clearTimeout(this.#idle)
    if (child?.pid === undefined || !child.kill('SIGKILL')) return
    child.ref()
    await new Promise(ended => child.once('exit', ended))
  }

  async #start(signal: AbortSignal): Promise<ChildProcess> {
    const { timeMs, heapMiB } = this.#limits
    const child = fork(ownFile(import.meta.url, '../dist/type-check-worker.cjs'), [String(timeMs)], {
      // The host's loaders, preloads and variables have no business here.
      execArgv: [`--max-old-space-size=${heapMiB}`],
      env: {},
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      // A schema may contain itself.
      serialization: 'advanced',
    })
    this.#child = child
    // An error may also come when nobody waits for a reply.
    child.on('error', () => {}).unref()
    await this.#reply(child, LOAD_MS, signal)
    return child
  }

  async #reply(child: ChildProcess, ms: number, signal: AbortSignal): Promise<Suspect[]> {
    const waiting = new AbortController()
    const fail = (reason: string): void => waiting.abort(new Error(reason))
    const onExit = (code: number | null, by: string | null): void =>
      fail(
        by === 'SIGABRT' || by === 'SIGTRAP'
          ? `it needed more than ${this.#limits.heapMiB} MiB`
          : `the compiler ended (${by ?? code})`,
      )
    // This timer is all that keeps the host alive for the answer.
    const timer = setTimeout(() => fail(`it took more than ${ms} ms`), ms)
    const stopListening = onAbort(signal, () => waiting.abort(signal.reason))
    child.on('exit', onExit)
    try {
      const [message] = (await once(child, 'message', { signal: waiting.signal })) as unknown[]
      const reply = replySchema.parse(message)
      if ('problem' in reply) throw new Error(reply.problem)
      return reply.suspects
    } catch (error) {
      waiting.signal.throwIfAborted()
      throw error
    } finally {
      clearTimeout(timer)
      stopListening()
      child.off('exit', onExit).channel?.unref()
    }
  }
}
