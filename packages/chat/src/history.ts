import type { CallRecord, RunRecord } from '@oda/protocol'
import type { KeptOutput } from '@oda/protocol/internal'
import { HeavyRecords } from './heavy-records.js'
import { LIGHT_RUN, lightCall, lightenRun } from './lighten.js'
import type { Spent } from './origin.js'

const MOST_RUNS = 200
const MOST_CALLS = 1000
/** Characters up to which a call outside a run is never lightened. */
const LIGHT_CALL = 8 * 1024
/** Characters of the texts of direct calls that were cut. They have room of their own, so that they push out no run. */
const MOST_OUTPUT_CHARACTERS = 16 * 1024 * 1024

interface KeptCalls {
  /** By call id, oldest first. */
  readonly sizes: Map<string, number>
  readonly heavy: HeavyRecords
}

/** A chat's kept records. Only their number makes the oldest go, and never one that is still working. Size only has them cut. */
export class History {
  readonly #runs = new Map<string, RunRecord>()
  /** In the order they ended. */
  readonly #ended = new Set<string>()
  readonly #heavyRuns = new HeavyRecords(LIGHT_RUN, runId => {
    const run = this.#runs.get(runId)
    if (run) lightenRun(run)
  })
  readonly #calls = new Map<string, CallRecord>()
  readonly #direct = this.#keptCalls()
  /** Packages' calls outside runs are counted apart, so that one that polls pushes out none of the agent's. */
  readonly #ofPackages = this.#keptCalls()
  readonly #outputs = new Map<string, KeptOutput>()
  #outputCharacters = 0

  keepDirectCall(record: CallRecord, { value, error, images }: Spent): void {
    const { sizes, heavy } = record.pluginId === undefined ? this.#direct : this.#ofPackages
    const size = (sizes.get(record.callId) ?? 0) + value + error + images
    this.#calls.set(record.callId, record)
    sizes.set(record.callId, size)
    heavy.note(record.callId, size)
    for (const callId of sizes.keys()) {
      if (sizes.size <= MOST_CALLS) break
      if (this.#calls.get(callId)?.state === 'running') continue
      sizes.delete(callId)
      heavy.forget(callId)
      this.#calls.delete(callId)
    }
  }

  keepOutput(callId: string, output: KeptOutput): void {
    this.#outputs.set(callId, output)
    this.#outputCharacters += output.text.length
    for (const [oldest, { text }] of this.#outputs) {
      if (oldest === callId || this.#outputCharacters <= MOST_OUTPUT_CHARACTERS) break
      this.#outputs.delete(oldest)
      this.#outputCharacters -= text.length
    }
  }

  findOutput(callId: string): KeptOutput | undefined {
    return this.#outputs.get(callId)
  }

  keepRun(record: RunRecord): void {
    this.#runs.set(record.runId, record)
  }

  runEnded(runId: string, characters: number): void {
    this.#ended.add(runId)
    for (const oldest of this.#ended) {
      if (this.#ended.size <= MOST_RUNS) break
      this.#ended.delete(oldest)
      this.#heavyRuns.forget(oldest)
      this.#runs.delete(oldest)
    }
    this.#heavyRuns.note(runId, characters)
  }

  findRun(runId: string): RunRecord | undefined {
    return this.#runs.get(runId)
  }

  snapshot(): { runs: RunRecord[]; calls: CallRecord[] } {
    const runs = [...this.#runs.values()].map(run => ({ ...run, calls: [...run.calls] }))
    return { runs, calls: [...this.#calls.values()] }
  }

  #keptCalls(): KeptCalls {
    const lighten = (callId: string): void => {
      const call = this.#calls.get(callId)
      if (call) this.#calls.set(callId, lightCall(call))
    }
    return { sizes: new Map(), heavy: new HeavyRecords(LIGHT_CALL, lighten) }
  }
}
