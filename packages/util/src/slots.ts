import { onAbort } from './waiting.js'

/** A task from the reserve counts as starting for this long. A burst of quick tasks is over before it opens the rest. */
const STARTING_MS = 500
/** The part of the reserve that owners who already have a task can fill. The rest is for those who have none. */
const OPEN_PART = 1 / 4

export interface Slot {
  /** While its task only waits, other owners may use the slot. The task never waits to have it back. */
  lend(isLent: boolean): void
}

interface Owner {
  readonly name: string | undefined
  readonly waiting: Set<(lease: Lease) => void>
  /** Its tasks that have started and not ended. */
  live: number
  /** Those of them that have not lent their slot. */
  working: number
}

interface Lease extends Slot {
  end(): void
}

/**
 * Lets `size` tasks work at once, and no owner have more than that. A free slot goes to the owner with the fewest at
 * work and then the fewest lent, in turn among equals, and an owner's tasks start in the order they came.
 *
 * Taking turns is no help while every slot is held for long, so an owner with nothing at work may start one task from
 * the reserve. There are never more than `size + reserve` tasks.
 */
export class Slots {
  readonly #size: number
  readonly #reserve: number
  readonly #mostStarting: number
  readonly #owners = new Map<string | undefined, Owner>()
  /** The owners that have a task waiting, in the order of their turns. */
  readonly #line = new Set<Owner>()
  #live = 0
  #working = 0
  #starting = 0

  /** With `onlyForLent`, the reserve only lets tasks start in slots that were lent. */
  constructor(size: number, reserve = 0, { onlyForLent = false } = {}) {
    this.#mostStarting = onlyForLent ? 0 : size
    this.#size = size
    this.#reserve = reserve
  }

  get idle(): boolean {
    return this.#live === 0
  }

  /** Whether a slot is free, apart from the reserve. */
  get hasRoom(): boolean {
    return this.#working < this.#size
  }

  /** Whether a task of this owner would start at once. */
  admits(owner: string | undefined): boolean {
    return this.#mayStart(this.#owners.get(owner) ?? { live: 0, working: 0 })
  }

  /** Whether a task of this owner would have to wait, and `limit` of them already do. */
  isQueueFull(limit: number, owner?: string): boolean {
    return (this.#owners.get(owner)?.waiting.size ?? 0) >= limit && !this.admits(owner)
  }

  /** Rejects with the signal's reason, and never starts the task, if the signal aborts before its turn. */
  async run<T>(signal: AbortSignal | undefined, task: (slot: Slot) => Promise<T>, name?: string): Promise<T> {
    signal?.throwIfAborted()
    const owner = this.#owners.get(name) ?? { name, waiting: new Set(), live: 0, working: 0 }
    this.#owners.set(name, owner)
    const lease = this.#mayStart(owner) ? this.#start(owner) : await this.#turn(owner, signal)
    try {
      signal?.throwIfAborted()
      return await task(lease)
    } finally {
      lease.end()
    }
  }

  #mayStart({ live, working }: Pick<Owner, 'live' | 'working'>): boolean {
    const reserve = live === 0 ? this.#reserve : this.#reserve * OPEN_PART
    if (live >= this.#size || this.#live >= this.#size + reserve) return false
    return this.hasRoom || (working === 0 && this.#starting < this.#mostStarting)
  }

  #turn(owner: Owner, signal: AbortSignal | undefined): Promise<Lease> {
    return new Promise((resolve, reject) => {
      const enter = (lease: Lease): void => {
        stopListening()
        resolve(lease)
      }
      owner.waiting.add(enter)
      this.#line.add(owner)
      const stopListening = onAbort(signal, () => {
        owner.waiting.delete(enter)
        this.#tidy(owner)
        reject(signal?.reason)
      })
    })
  }

  #start(owner: Owner): Lease {
    let state: 'lent' | 'working' | 'ended' = 'lent'
    const become = (next: typeof state): void => {
      const change = Number(next === 'working') - Number(state === 'working')
      state = next
      owner.working += change
      this.#working += change
    }
    const started = this.hasRoom ? undefined : this.#countAsStarting()
    owner.live++
    this.#live++
    become('working')
    return {
      lend: isLent => {
        if (state === 'ended' || isLent === (state === 'lent')) return
        become(isLent ? 'lent' : 'working')
        if (!isLent) return
        started?.()
        this.#advance()
      },
      end: () => {
        become('ended')
        started?.()
        owner.live--
        this.#live--
        // It has just had a turn, so those who came meanwhile go first.
        if (this.#line.delete(owner)) this.#line.add(owner)
        this.#tidy(owner)
        this.#advance()
      },
    }
  }

  /** Gives the function that ends it early. */
  #countAsStarting(): () => void {
    let isCounted = true
    const started = (): void => {
      clearTimeout(timer)
      if (isCounted) this.#starting--
      isCounted = false
    }
    const timer = setTimeout(() => {
      started()
      this.#advance()
    }, STARTING_MS)
    this.#starting++
    return started
  }

  #advance(): void {
    for (;;) {
      let next: Owner | undefined
      for (const owner of this.#line) {
        if (this.#mayStart(owner) && (!next || (owner.working - next.working || owner.live - next.live) < 0))
          next = owner
      }
      const [enter] = next?.waiting ?? []
      if (!next || !enter) return
      next.waiting.delete(enter)
      this.#line.delete(next)
      if (next.waiting.size > 0) this.#line.add(next)
      enter(this.#start(next))
    }
  }

  #tidy(owner: Owner): void {
    if (owner.waiting.size > 0) return
    this.#line.delete(owner)
    if (owner.live === 0) this.#owners.delete(owner.name)
  }
}
