import { Slots } from '@oda/util/internal'

const ROOM_BYTES = 32 * 1024 * 1024
/**
 * Room that is held for longer goes to the next in line. Its call may be waiting for a person or for a later call, or
 * its program may have stopped reading.
 */
const HELD_MS = 1000

/** The memory for large results on their way to programs, which chats take in turn. */
export class ResultRoom {
  readonly #turns = new Slots(1)
  #taken = 0
  #onFreed: (() => void) | undefined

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
    const timer = setTimeout(free, HELD_MS).unref()
    this.#taken += held
    return free
  }
}
