import type { ChildProcess } from 'node:child_process'
import { Socket } from 'node:net'
import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import type { ConfinedProcess, ProcessExit } from '@oda/protocol'
import { settlesWithin } from '@oda/util/internal'
import type { Launch, ProcessTree } from '../backend.js'
import { CapWatch } from '../caps/cap-watch.js'
import type { Caps } from '../caps/order.js'
import { patienceMs } from './group-tree.js'
import { removeIfEmpty, removeTempFolder } from './temp-folder.js'
import type { Watch } from './watchdog.js'

interface Started {
  readonly child: ChildProcess
  readonly pid: number
  readonly launch: Launch
  readonly tempFolder: string | undefined
  readonly watched: Watch
  readonly catalog: Catalog
  readonly caps: Caps | undefined
  /** As `Command.standby`. */
  readonly standby: boolean
}

/** What to do for each unreaped process when the host exits. The watchdog does the rest a moment later. */
const atHostExit = new Set<() => void>()

function endAllNow(): void {
  for (const endNow of atHostExit) endNow()
}

/**
 * running → (killed →) reaped. Until it is reaped the pid is ours and may be signalled; after that it never is.
 * Reaping starts the cleanup, whether or not anyone calls `end`.
 */
export class RunningProcess implements ConfinedProcess {
  readonly pid: number
  readonly stdin: Socket | undefined
  readonly stdout: Socket
  readonly stderr: Socket
  readonly channel: Socket | undefined
  readonly exited: Promise<ProcessExit>

  #state: 'running' | 'killed' | 'reaped' = 'running'
  #ended: Promise<void> | undefined
  readonly #started: Started
  readonly #tree: ProcessTree
  readonly #capWatch: CapWatch | undefined
  /** Resolves to what could not be cleaned up, if anything. */
  readonly #cleaned: Promise<string | undefined>

  constructor(started: Started) {
    const { child, pid, launch, tempFolder, watched, caps, catalog } = started
    this.#started = started
    this.pid = pid
    watched.update({ group: pid, mark: launch.mark, folder: tempFolder })
    const [stdin, stdout, stderr, channel] = child.stdio.map(stream =>
      stream instanceof Socket ? stream.on('error', () => {}) : undefined,
    )
    this.stdin = stdin
    this.stdout = stdout ?? new Socket()
    this.stderr = stderr ?? new Socket()
    this.channel = channel
    this.#tree = launch.track(child, pid)
    // At exit Node drains the streams listed here, and what had no reader yet would be lost.
    child.stdio.fill(null)

    if (atHostExit.size === 0) process.on('exit', endAllNow)
    atHostExit.add(this.#endNow)
    this.exited = new Promise(resolve => {
      child.once('exit', (exitCode, signal) =>
        resolve(this.#capWatch?.stop() ?? this.#tree.explain?.({ exitCode, signal }) ?? { exitCode, signal }),
      )
    })
    this.#cleaned = new Promise(resolve => child.once('exit', () => resolve(this.#cleanUp(watched))))

    const { extent } = this.#tree
    this.#capWatch =
      caps && extent && new CapWatch({ ...caps, leader: pid, extent }, catalog, () => this.#tree.kill())
    this.#capWatch?.start()
  }

  terminate(): void {
    if (this.#state === 'running') this.#tree.terminate()
  }

  end(): Promise<void> {
    return (this.#ended ??= this.#end())
  }

  async isAlone(): Promise<boolean> {
    const seemsAlone = (): boolean => this.#state !== 'running' || (this.#tree.count?.() ?? 1) <= 1
    // One look misses a daemon that forks and exits between the listing and the reading.
    return seemsAlone() && seemsAlone()
  }

  keepHostAlive(keep: boolean): void {
    if (this.#started.standby && this.#state === 'running') this.#capWatch?.[keep ? 'start' : 'stop']()
    for (const handle of [this.#started.child, this.stdin, this.stdout, this.stderr, this.channel]) {
      if (handle instanceof Socket && handle.destroyed) continue
      if (keep) handle?.ref()
      else handle?.unref()
    }
  }

  async #end(): Promise<void> {
    const isRunning = this.#state === 'running'
    if (isRunning) {
      this.#state = 'killed'
      this.#tree.kill()
    }
    // The timer of this wait also keeps the host alive for the caller, who may have let go of the process.
    const isStuck = isRunning && !(await settlesWithin(this.exited, patienceMs))
    const detail = isStuck ? stillRunning([this.pid]) : await this.#cleaned
    if (detail !== undefined) throw new Refusal(this.#started.catalog, 'SANDBOX_CLEANUP_FAILED', { detail })
  }

  async #cleanUp(watched: Watch): Promise<string | undefined> {
    const { launch, tempFolder } = this.#started
    this.#state = 'reaped'
    atHostExit.delete(this.#endNow)
    if (atHostExit.size === 0) process.off('exit', endAllNow)
    try {
      const swept = this.#tree.sweep()
      watched.update({ mark: launch.mark, folder: tempFolder })
      const survivors = await swept
      if (tempFolder !== undefined) await removeTempFolder(tempFolder)
      watched.release()
      return survivors.length > 0 ? stillRunning(survivors) : undefined
    } catch (error) {
      return messageOf(error)
    }
  }

  readonly #endNow = (): void => {
    this.#tree.kill()
    if (this.#started.tempFolder !== undefined) removeIfEmpty(this.#started.tempFolder)
  }
}

function stillRunning(pids: readonly number[]): string {
  return `process ${pids.join(', ')} is still running after SIGKILL`
}
