import type { Access } from '@oda/protocol'
import type { Launcher, RunProcess } from './launcher.js'
import type { RunLimits } from './limits.js'

/** Spares are kept for this many accesses, the most recently used. */
const KEPT_ACCESSES = 3
/** An access does not push out one that had its turn this lately. Many busy chats would only start spares to end them. */
const BUSY_MS = 5000

interface Shelf {
  readonly chatId: string | undefined
  readonly spares: Spare[]
  readonly filledAt: number
}

interface Spare {
  readonly fingerprint: string | undefined
  /** Resolves to nothing if the launch failed. The run that then launches for itself reports why. */
  readonly child: Promise<RunProcess | undefined>
}

/** Processes started ahead of the runs that will use them, each for one run only. */
export class Spares {
  readonly #launcher: Launcher
  readonly #limits: RunLimits
  /** By access, least recently used first. */
  readonly #shelves = new Map<string, Shelf>()
  readonly #refills = new Map<string, { chatId: string | undefined; timer: NodeJS.Timeout }>()
  readonly #discarding = new Set<Promise<void>>()
  #closed = false

  constructor(launcher: Launcher, limits: RunLimits) {
    this.#launcher = launcher
    this.#limits = limits
  }

  /** The oldest spare that still matches `access`. It is the caller's to end. */
  async take(access: Access): Promise<RunProcess | undefined> {
    const shelf = this.#shelves.get(JSON.stringify(access))?.spares ?? []
    for (let spare = shelf.shift(); spare; spare = shelf.shift()) {
      if (spare.fingerprint !== this.#launcher.fingerprint?.(access)) {
        this.discard(spare.child)
        continue
      }
      const child = await spare.child
      child?.keepHostAlive(true)
      if (child) return child
    }
    return undefined
  }

  fill(access: Access): void {
    if (this.#closed || this.#wouldDisplaceBusy(access)) return
    const shelf = this.#shelfFor(access)
    while (shelf.length < this.#limits.spares) shelf.push(this.#start(access, shelf))
  }

  /** Starting a process blocks the host for milliseconds, so the caller of the last run gets its turn first. */
  fillSoon(access: Access): void {
    const key = JSON.stringify(access)
    if (this.#closed || this.#refills.has(key)) return
    const refill = (): void => {
      this.#refills.delete(key)
      this.fill(access)
    }
    this.#refills.set(key, { chatId: access.chatId, timer: setTimeout(refill, 1).unref() })
  }

  /** Ends a process that no run will use. `close` waits for it. */
  discard(launched: Promise<RunProcess | undefined>): void {
    const discarding = launched
      .then(child => {
        child?.keepHostAlive(true)
        for (const stream of [child?.channel, child?.stdout, child?.stderr]) stream?.resume()
        return child?.end()
      })
      // No program ran in it, so there is no outcome to report a failure in.
      .catch(() => {})
      .finally(() => this.#discarding.delete(discarding))
    this.#discarding.add(discarding)
  }

  release(chatId: string): Promise<void> {
    return this.#endAll(owner => owner === chatId)
  }

  close(): Promise<void> {
    this.#closed = true
    return this.#endAll(() => true)
  }

  async #endAll(isMeant: (chatId: string | undefined) => boolean): Promise<void> {
    for (const [key, { chatId, timer }] of this.#refills) {
      if (!isMeant(chatId)) continue
      clearTimeout(timer)
      this.#refills.delete(key)
    }
    for (const [key, { chatId }] of this.#shelves) if (isMeant(chatId)) this.#clear(key)
    await Promise.all(this.#discarding)
  }

  #wouldDisplaceBusy(access: Access): boolean {
    const [oldest] = this.#shelves.values()
    if (!oldest || this.#shelves.size < KEPT_ACCESSES || this.#shelves.has(JSON.stringify(access)))
      return false
    return performance.now() - oldest.filledAt < BUSY_MS
  }

  #shelfFor(access: Access): Spare[] {
    const key = JSON.stringify(access)
    const shelf = this.#shelves.get(key)?.spares ?? []
    this.#shelves.delete(key)
    this.#shelves.set(key, { chatId: access.chatId, spares: shelf, filledAt: performance.now() })
    const [oldest] = this.#shelves.keys()
    if (oldest !== undefined && this.#shelves.size > KEPT_ACCESSES) this.#clear(oldest)
    return shelf
  }

  #clear(key: string): void {
    for (const spare of this.#shelves.get(key)?.spares.splice(0) ?? []) this.discard(spare.child)
    this.#shelves.delete(key)
  }

  #start(access: Access, shelf: Spare[]): Spare {
    const drop = (): undefined => {
      if (!shelf.includes(spare)) return
      shelf.splice(shelf.indexOf(spare), 1)
      this.discard(spare.child)
    }
    const spare: Spare = {
      fingerprint: this.#launcher.fingerprint?.(access),
      child: this.#launcher.launch(access, this.#limits).then(child => {
        child.keepHostAlive(false)
        void child.exited.then(drop)
        return child
      }, drop),
    }
    return spare
  }
}
