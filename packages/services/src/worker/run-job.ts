import { Worker } from 'node:worker_threads'
import { type Catalog, Refusal } from '@oda/error-catalog'
import { onAbort, Slots } from '@oda/util/internal'
import type { Operation } from '../files/operation.js'
import { workerScript } from '../worker-script.js'
import type { Jobs, Kind, Reply, Request } from './jobs.js'
import { Progress } from './progress.js'

const THREADS = 4
/** More threads, for chats that have none while the others are busy. */
const RESERVE = 28
const HEAP_MIB = 1024
/** A thread takes tens of milliseconds to start, so one that has finished waits this long for more work. */
const IDLE_MS = 30_000
const WATCH_MS = 50

interface Thread {
  readonly worker: Worker
  readonly progress: Progress
}

type Caller = Pick<Operation, 'signal' | 'tell' | 'owner'> & { readonly guard: { readonly catalog: Catalog } }

const slots = new Slots(THREADS, RESERVE)
const idle = new Map<Thread, NodeJS.Timeout>()

export const hasFreeThread = (): boolean => slots.hasRoom

/** Runs a job off the main thread. A job that is stuck, overdue or aborted is ended along with its thread. */
export function runJob<K extends Kind>(
  kind: K,
  input: Jobs[K]['input'],
  { guard: { catalog }, signal, tell, owner }: Caller,
): Promise<Jobs[K]['output']> {
  const work = async (): Promise<Jobs[K]['output']> => {
    const thread = takeThread()
    const reply = await ask(thread, { kind, input }, catalog, signal).catch(async (error: unknown) => {
      // Node closes the descriptors that the thread had open.
      await thread.worker.terminate()
      throw error
    })
    rest(thread)
    for (const { code, params } of reply.notices) tell(code, params)
    if ('output' in reply) return reply.output
    throw new Refusal(catalog, reply.code, reply.params)
  }
  return slots.run(signal, work, owner)
}

function ask<K extends Kind>(
  { worker, progress }: Thread,
  request: Request<K>,
  catalog: Catalog,
  signal: AbortSignal | undefined,
): Promise<Reply<K>> {
  const { path, limits } = request.input
  let release: (() => void) | undefined
  return new Promise<Reply<K>>((resolve, reject) => {
    const started = performance.now()
    let seenStep = -1
    // Counts the timer's ticks rather than elapsed time, so that a suspended process does not look like a slow match.
    let stuckMs = 0
    const watch = setInterval(() => {
      const { step, source } = progress.now()
      stuckMs = source && step === seenStep ? stuckMs + WATCH_MS : 0
      seenStep = step
      if (source && stuckMs >= limits.matchMs) {
        reject(new Refusal(catalog, 'FS_PATTERN_TOO_SLOW', { source, limitMs: limits.matchMs }))
      } else if (performance.now() - started > limits.jobMs) {
        reject(new Refusal(catalog, 'FS_TOO_MANY', { path, limit: limits.jobMs, unit: 'ms' }))
      }
    }, WATCH_MS)
    const stopListening = onAbort(signal, () => reject(signal?.reason))
    worker.on('message', resolve).on('error', reject)
    release = () => {
      clearInterval(watch)
      stopListening()
      worker.off('message', resolve).off('error', reject)
    }
    worker.postMessage(request)
  }).finally(() => release?.())
}

function takeThread(): Thread {
  const [thread = startThread()] = idle.keys()
  leaveIdle(thread)
  thread.worker.ref()
  return thread
}

function startThread(): Thread {
  const progress = new Progress()
  const worker = new Worker(workerScript(), {
    workerData: progress.memory,
    // The host's loaders and preloads have no business here.
    execArgv: [],
    env: {},
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MIB },
  })
  const thread = { worker, progress }
  worker.on('error', () => leaveIdle(thread))
  return thread
}

function rest(thread: Thread): void {
  const retire = (): void => {
    leaveIdle(thread)
    void thread.worker.terminate()
  }
  if (idle.size >= 2 * THREADS) return retire()
  thread.worker.unref()
  idle.set(thread, setTimeout(retire, IDLE_MS).unref())
}

function leaveIdle(thread: Thread): void {
  clearTimeout(idle.get(thread))
  idle.delete(thread)
}
