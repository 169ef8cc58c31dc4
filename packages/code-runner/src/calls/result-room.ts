import { Slots } from '@oda/util/internal'

const ROOM_BYTES = 32 * 1024 * 1024
/** How long a call's room counts against other runs, and against its own. */
export const HELD_MS = { shared: 1000, own: 5000 }

/**
 * The memory for large results on their way to programs, which chats take in turn. Room that is held for `heldMs` goes
 * to the next in line: its call may be waiting for a person or for a later call, or its program may have stopped reading.
 */
export class ResultRoom {
  readonly #turns = new Slots(1)
  readonly #heldMs: number
  #taken = 0
  #onFreed: (() => void) | undefined

  constructor(heldMs: number) {
    this.#heldMs = heldMs
  }

  /** Resolves to the function that gives the room back. A result that is larger than all of it goes alone. */
  take(bytes: number, owner: string | undefined, signal: AbortSignal): Promise<() => void> {
    const wanted = Math.min(bytes, ROOM_BYTES)
    const takeWhenFree = async (): Promise<() => void> => {
      while (this.#taken + wanted > ROOM_BYTES) await new Promise<void>(resolve => (this.#onFreed = resolve))
      signal.throwIfAborted()
      return this.#hold(wanted)
    }
    return this.#turns.run(signal, takeWhenFree, owner)
  }

  #hold(bytes: number): () => void {
    let held = bytes
    const free = (): void => {
      clearTimeout(timer)
      this.#taken -= held
      held = 0
      this.#onFreed?.()
    }
    const timer = setTimeout(free, this.#heldMs).unref()
    this.#taken += held
    return free
  }
}
