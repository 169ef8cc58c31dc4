import type { CallRecord, RunRecord } from '@oda/protocol'
import type { KeptOutput } from '@oda/protocol/internal'

const MOST_RUNS = 200
const MOST_CALLS = 1000
/** Characters of programs, output and call records over all kept runs, and likewise over each kind of call outside them. The newest run is kept whatever its size. */
const MOST_CHARACTERS = 48 * 1024 * 1024
/** The same for the texts of direct calls that were cut. They have room of their own, so that they push out no run. */
const MOST_OUTPUT_CHARACTERS = 16 * 1024 * 1024

/** A chat's kept records. The oldest go first, and a run that is still working never does. */
export class History {
  readonly #runs = new Map<string, RunRecord>()
  /** The sizes of the ended runs, in the order they ended. */
  readonly #sizes = new Map<string, number>()
  readonly #calls = new Map<string, CallRecord>()
  readonly #direct = { sizes: new Map<string, number>(), characters: 0 }
  /** Packages' calls outside runs are counted apart, so that one that polls pushes out none of the agent's. */
  readonly #ofPackages = { sizes: new Map<string, number>(), characters: 0 }
  readonly #outputs = new Map<string, KeptOutput>()
  #characters = 0
  #outputCharacters = 0

  keepDirectCall(record: CallRecord, characters: number): void {
    this.#calls.set(record.callId, record)
    const kept = record.pluginId === undefined ? this.#direct : this.#ofPackages
    kept.sizes.set(record.callId, (kept.sizes.get(record.callId) ?? 0) + characters)
    kept.characters += characters
    for (const [callId, size] of kept.sizes) {
      if (kept.sizes.size <= MOST_CALLS && kept.characters <= MOST_CHARACTERS) break
      kept.sizes.delete(callId)
      kept.characters -= size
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
    this.#sizes.set(runId, characters)
    this.#characters += characters
    for (const [oldest, size] of this.#sizes) {
      if (oldest === runId || (this.#sizes.size <= MOST_RUNS && this.#characters <= MOST_CHARACTERS)) break
      this.#sizes.delete(oldest)
      this.#runs.delete(oldest)
      this.#characters -= size
    }
  }

  findRun(runId: string): RunRecord | undefined {
    return this.#runs.get(runId)
  }

  snapshot(): { runs: RunRecord[]; calls: CallRecord[] } {
    const runs = [...this.#runs.values()].map(run => ({ ...run, calls: [...run.calls] }))
    return { runs, calls: [...this.#calls.values()] }
  }
}
