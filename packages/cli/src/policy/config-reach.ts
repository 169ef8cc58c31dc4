import { existsSync, realpathSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { gapWarner } from '@oda/confinement/internal'
import type { ParamsOf } from '@oda/error-catalog'
import type { AccessMode } from '@oda/protocol'
import type { Oda } from '@oda/runtime'
import { isWithin } from '@oda/util/internal'
import { LINGER_MS } from './work-events.js'

/** How a program could have changed the config. */
export type Reach = ParamsOf<'POLICY_NOT_FOLLOWED'>['reach']

/** What a sandbox that starts now would cover to hide the config: Oda's config folder if the file is in it, or the file. */
interface Cover {
  readonly identity: string
  /** Whether it lies in the workspace or in a `writable` folder. */
  readonly isExposed: boolean
  readonly hasHardLink: boolean
}

/** A run, a call or a job that has not ended, and the cover that there was at its start. */
interface Work {
  readonly mode: AccessMode
  readonly cover: Cover | undefined
}

/** Knows what is running, and so whether a change to the config could be a program's. */
export class ConfigReach {
  readonly #running = new Map<string, Work>()

  constructor(
    private readonly oda: Oda,
    private readonly mode: AccessMode,
    private readonly path: string,
    private readonly userFolder: string,
  ) {}

  started(id: string, mode: AccessMode): void {
    this.#running.set(id, { mode, cover: mode === 'workspace-write' ? this.#cover() : undefined })
  }

  ended(id: string): void {
    const work = this.#running.get(id)
    const forget = (): void => void this.#running.delete(id)
    if (work?.mode === 'workspace-write' && reachOf(work, this.#cover()))
      setTimeout(forget, LINGER_MS).unref()
    else forget()
  }

  /** Judges by what is running at the moment of this call. */
  async now(): Promise<Reach | undefined> {
    const cover = this.#cover()
    // The session's own mode counts even while nothing runs.
    const works = [{ mode: this.mode, cover }, ...this.#running.values()]
    if (works.some(({ mode }) => mode === 'full-access')) return 'full-access'
    const writers = works.filter(({ mode }) => mode === 'workspace-write')
    if (writers.length === 0) return undefined
    return (await this.#gap()) ?? writers.map(work => reachOf(work, cover)).find(Boolean)
  }

  /** What the backend itself says that it cannot hold. */
  async #gap(): Promise<Reach | undefined> {
    const { oda, path, userFolder } = this
    const hidden = isWithin(path, userFolder) ? [path, userFolder] : [path]
    let gap: string | undefined
    const find = gapWarner(oda.layers.confinement, found => (gap ??= found))
    await find({
      mode: 'workspace-write',
      workspace: oda.workspace,
      writable: oda.writable ?? [],
      network: 'deny',
      hidden,
    })
    return gap === undefined ? undefined : { gap }
  }

  #cover(): Cover | undefined {
    const { oda, path, userFolder } = this
    try {
      const file = existsSync(path) ? realpathSync(path) : undefined
      const folder = existsSync(userFolder) ? realpathSync(userFolder) : undefined
      const covered = folder && isWithin(file ?? realpathSync(dirname(path)), folder) ? folder : file
      if (covered === undefined) return undefined
      const { dev, ino, birthtimeNs } = statSync(covered, { bigint: true })
      return {
        identity: `${covered}:${dev}:${ino}:${birthtimeNs}`,
        isExposed: [oda.workspace, ...(oda.writable ?? [])].some(writable => isWithin(covered, writable)),
        hasHardLink: file !== undefined && statSync(file).nlink > 1,
      }
    } catch {
      return undefined
    }
  }
}

/** A sandbox covers the file that was there when it started. One that takes its place is open to the program. */
function reachOf({ cover: first }: Work, cover: Cover | undefined): Reach | undefined {
  if (first?.hasHardLink || cover?.hasHardLink) return 'hard-link'
  return first?.identity !== cover?.identity && (cover?.isExposed ?? true) ? 'replaced' : undefined
}
