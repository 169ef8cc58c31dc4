import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Access, Confinement, JobControls, JobStatus } from '@oda/protocol'
import { clipEnd, LONGEST_TIMER_MS, Slots } from '@oda/util/internal'
import { assertCommand, shellFailure } from './create-shell.js'
import { Job, type JobText } from './job.js'
import { prepareSandbox } from './prepare-sandbox.js'
import type { ShellRequest } from './shell.js'
import { startBash } from './start-bash.js'

const MOST_RUNNING = 8
const KEPT_ENDED = 16
const SHOWN_COMMAND = 1000

/** The jobs of all chats: 128, and as many again for chats that have none. */
const ofAllChats = new Slots(128, 128)

export interface JobsOptions {
  readonly confinement: Confinement
  readonly catalog: Catalog
  /** Takes secrets out of what the person is shown. */
  readonly redact?: ((text: string) => string) | undefined
  /** Hears of each start and end. */
  readonly onChange: (job: JobStatus) => void
}

/** The background commands of one chat. */
export class Jobs implements JobControls {
  readonly #options: JobsOptions
  readonly #jobs = new Map<string, Job>()
  #count = 0

  constructor(options: JobsOptions) {
    this.#options = options
  }

  /** Gives the job's id. `signal` matters only until then, and the job has no time limit unless it is given one. */
  async start(
    access: Access,
    request: Pick<ShellRequest, 'command' | 'timeoutMs' | 'signal'>,
  ): Promise<string> {
    const { confinement, catalog, onChange } = this.#options
    const { command, timeoutMs, signal } = request
    assertCommand(command, catalog)
    const sandbox = await prepareSandbox(confinement, access, catalog).catch((error: unknown) => {
      throw shellFailure(error, catalog)
    })
    signal?.throwIfAborted()
    const running = this.list().flatMap(({ jobId, state }) => (state === 'running' ? jobId : []))
    if (running.length >= MOST_RUNNING) throw new Refusal(catalog, 'JOBS_TOO_MANY', { running })
    if (!ofAllChats.admits(access.chatId)) throw new Refusal(catalog, 'JOBS_HOST_FULL', {})
    const status: JobStatus = {
      jobId: `job-${++this.#count}`,
      command: clipEnd(this.#redact(command), SHOWN_COMMAND, () => ' …'),
      mode: access.mode,
      state: 'running',
      startedAt: Date.now(),
    }
    const limit = timeoutMs && Math.min(timeoutMs, LONGEST_TIMER_MS)
    const job = new Job(command, status, startBash(sandbox, { command }), limit, catalog)
    this.#jobs.set(status.jobId, job)
    void ofAllChats.run(undefined, () => job.ended, access.chatId)
    onChange(status)
    void job.ended.then(() => {
      this.#forgetOldest()
      onChange(job.status)
    })
    return status.jobId
  }

  get(jobId: string): Job {
    const job = this.#jobs.get(jobId)
    if (!job) throw new Refusal(this.#options.catalog, 'JOB_UNKNOWN', { jobId, kept: [...this.#jobs.keys()] })
    return job
  }

  list(): JobStatus[] {
    return [...this.#jobs.values()].map(job => job.status)
  }

  output(jobId: string): JobText {
    const { stdout, stderr } = this.get(jobId).kept()
    return { stdout: this.#redact(stdout), stderr: this.#redact(stderr) }
  }

  async stop(jobId: string): Promise<void> {
    await this.get(jobId).stop()
  }

  async close(): Promise<void> {
    await Promise.all([...this.#jobs.values()].map(job => job.stop()))
  }

  #redact(text: string): string {
    return this.#options.redact?.(text) ?? text
  }

  #forgetOldest(): void {
    const endOf = ({ startedAt, durationMs = 0 }: JobStatus): number => startedAt + durationMs
    const ended = this.list().filter(({ state }) => state !== 'running')
    for (const { jobId } of ended.sort((a, b) => endOf(b) - endOf(a)).slice(KEPT_ENDED))
      this.#jobs.delete(jobId)
  }
}
