import type { CallRecord, RunRecord } from '@oda/protocol'
import { ENTRY_COST, lightCall } from './lighten.js'
import { type Part, ROOMS, type Spent } from './origin.js'

const MI = 1024 * 1024
const MOST_RECORDS = 10_000
/** Past those, this many calls that fail still get a record. */
const MOST_LATE_FAILURES = 1000
/** Characters of each part over all of a run's call records. Errors and images have their own, so that neither is crowded out. */
const RUN_ROOMS: Record<Part, number> = { value: 8 * MI, error: 4 * MI, images: 16 * MI }
/** What a record keeps of a part once that room is spent. */
const LAST_ROOMS: Record<Part, number> = { value: 64, error: 1000, images: 0 }

/** Keeps the records of a run's calls on the run's own, within bounds. */
export class RunCalls {
  /** Where each running call's record is in `run.calls`. */
  readonly #places = new Map<string, number>()
  readonly #spent: Spent = { value: 0, error: 0, images: 0 }

  constructor(private readonly run: RunRecord) {}

  get characters(): number {
    const { value, error, images } = this.#spent
    return value + error + images + this.run.calls.length * ENTRY_COST
  }

  room(part: Part): number {
    return (this.#spent[part] < RUN_ROOMS[part] ? ROOMS : LAST_ROOMS)[part]
  }

  keep(record: CallRecord, { value, error, images }: Spent): void {
    const { run } = this
    if (record.state === 'running') run.callCount++
    if (record.state === 'failed') run.failedCalls = (run.failedCalls ?? 0) + 1
    if (run.shortened) {
      // A package's call may outlast the run, whose records have been cut and moved since.
      run.calls = run.calls.map(call => (call.callId === record.callId ? lightCall(record) : call))
      return
    }
    const place = this.#placeOf(record)
    if (place === undefined) return
    run.calls[place] = record
    this.#spent.value += value
    this.#spent.error += error
    this.#spent.images += images
  }

  #placeOf({ callId, state }: CallRecord): number | undefined {
    const { calls, callCount } = this.run
    if (state === 'running') {
      if (callCount <= MOST_RECORDS) this.#places.set(callId, calls.length)
      return this.#places.get(callId)
    }
    const place = this.#places.get(callId)
    this.#places.delete(callId)
    const isLateFailure = state === 'failed' && calls.length < MOST_RECORDS + MOST_LATE_FAILURES
    return place ?? (isLateFailure ? calls.length : undefined)
  }
}
