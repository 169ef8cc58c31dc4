import { type Disposer, guarded } from './store.js'

type Cleanup = () => unknown

/** How long a cleanup is waited for before the next one starts beside it. */
const TURN_MS = 200

const isCleanup = (value: unknown): value is Cleanup => typeof value === 'function'
const yieldsCleanups = (value: unknown): value is Iterable<unknown> | AsyncIterable<unknown> =>
  typeof value === 'object' && value !== null && (Symbol.iterator in value || Symbol.asyncIterator in value)

/** What a half has to undo when it stops. */
export class Effects {
  readonly #cleanups = new Set<Cleanup>()

  /** Runs `work` now. It may return a cleanup, a promise of one, or yield several. */
  readonly add = (work: () => unknown): Disposer => {
    const result = work()
    const undo = isCleanup(result) ? result : gather(result)
    const cleanup = (): unknown => this.#cleanups.delete(cleanup) && undo()
    if (result !== undefined) this.#cleanups.add(cleanup)
    return () => void cleanup()
  }

  undoAll(): Promise<void> {
    return inReverse([...this.#cleanups])
  }
}

function gather(result: unknown): Cleanup {
  const cleanups: Cleanup[] = []
  const collect = async (): Promise<void> => {
    for await (const cleanup of yieldsCleanups(result) ? result : [result])
      if (isCleanup(cleanup)) cleanups.push(cleanup)
  }
  const gathered = collect().catch(reportError)
  // An effect that never ends must not keep back what it has yielded.
  return () => turn(gathered).then(() => inReverse(cleanups))
}

const turn = (work: Promise<unknown>): Promise<unknown> =>
  Promise.race([work, new Promise(resolve => setTimeout(resolve, TURN_MS))])

async function inReverse(cleanups: readonly Cleanup[]): Promise<void> {
  const started: Promise<unknown>[] = []
  for (const cleanup of cleanups.toReversed()) {
    const running = Promise.resolve(guarded(cleanup)).catch(reportError)
    started.push(running)
    await turn(running)
  }
  await Promise.all(started)
}
