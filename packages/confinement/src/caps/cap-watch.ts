import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import type { Access, ProcessExit } from '@oda/protocol'
import { capWatcherPath } from '../cap-watcher-path.js'
import { type Order, states } from './order.js'

const capNames = ['memoryMiB', 'processes'] as const

export const isCapped = (access: Access): boolean => capNames.some(name => access[name] !== undefined)

interface Thread {
  readonly worker: Worker
  readonly ready: Promise<unknown>
  /** Each is called if the thread dies. */
  readonly dependents: Set<(reason: string) => void>
}

/** The host's one watcher, started on first use. It is a thread so that it keeps time while the host is busy. */
let thread: Thread | undefined

function startThread(): Thread {
  // The host's loaders and preloads have no business here.
  const worker = new Worker(capWatcherPath(), { execArgv: [], env: {} })
  const started: Thread = { worker, ready: once(worker, 'message'), dependents: new Set() }
  started.ready.then(
    () => worker.unref(),
    () => {},
  )
  let reason = 'its thread was stopped'
  worker.on('error', error => (reason = messageOf(error)))
  worker.on('exit', () => {
    thread = undefined
    for (const fail of started.dependents) fail(reason)
  })
  return started
}

/** Resolves once the caps of `access`, if it has any, can be held. Otherwise rejects with a refusal. */
export async function readyForCaps(access: Access, catalog: Catalog): Promise<void> {
  if (!isCapped(access)) return
  for (const name of capNames) {
    const value = access[name]
    if (value !== undefined && !(Number.isInteger(value) && value > 0))
      throw new Refusal(catalog, 'CAP_INVALID', { name, value: String(value) })
  }
  try {
    await (thread ??= startThread()).ready
  } catch (error) {
    throw new Refusal(catalog, 'CAPS_UNWATCHED', { reason: messageOf(error) })
  }
}

/** The watch on one command. The watcher kills a command that passes a cap; `kill` is for when the watcher fails. */
export class CapWatch {
  readonly #order: Omit<Order, 'state'>
  readonly #fail: (reason: string) => void
  /** Absent while the command is not watched. */
  #state: Int32Array | undefined
  #exit: ProcessExit | undefined

  constructor(order: Omit<Order, 'state'>, catalog: Catalog, kill: () => void) {
    this.#order = order
    this.#fail = reason => {
      const error = new Refusal(catalog, 'CAPS_UNWATCHED', { reason })
      this.#exit ??= { exitCode: null, signal: 'SIGKILL', error }
      kill()
    }
  }

  start(): void {
    if (this.#state) return
    this.#state = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
    try {
      thread ??= startThread()
      thread.dependents.add(this.#fail)
      thread.worker.postMessage({ ...this.#order, state: this.#state } satisfies Order)
    } catch (error) {
      this.#fail(messageOf(error))
    }
  }

  /** Gives the command's exit, if the watch has ended it. */
  stop(): ProcessExit | undefined {
    const last = this.#state && Atomics.exchange(this.#state, 0, states.dropped)
    this.#state = undefined
    thread?.dependents.delete(this.#fail)
    const name = capNames.find(cap => states[cap] === last)
    const value = name && this.#order[name]
    if (name && value) this.#exit ??= { exitCode: null, signal: 'SIGKILL', passed: { name, value } }
    return this.#exit
  }
}
