import type { Json } from '@oda/lossless-json'
import type { Tool } from '@oda/protocol'
import type { CompletedCall, ListedTool } from '@oda/protocol/internal'
import { Observed } from '../shapes/observed.js'
import { KeptValues } from './kept-values.js'
import type { KnownTypes } from './known-types.js'

/** How many of a run's calls to one tool are known by id. The run's record has the rest. */
const MOST_IDS = 8

/** A run's completed calls to one tool. */
export interface CallsOfTool {
  /** With `.raw`, if it was called so. */
  readonly name: string
  readonly tool: ListedTool
  readonly isReadOnly: boolean
  readonly observed: Observed
  /** The first ones. None where the results are kept elsewhere. */
  readonly callIds: string[]
}

/** What one chat keeps of the results that pass through it: their types, and for a while their values. */
export class Results {
  /** Tools that hand back what is kept already. Their results are not kept again, and say nothing about the next. */
  readonly relays = new Set<Tool>()
  /** By tool and not by name, so that a tool's new version starts afresh. */
  readonly #learned = new WeakMap<ListedTool, Observed>()
  readonly #runs = new Map<string, Map<string, CallsOfTool>>()
  readonly #values = new KeptValues()
  readonly #waiting: CompletedCall[] = []

  constructor(private readonly known?: KnownTypes) {}

  /** The work is done after the caller has its answer, or when something asks for what it yields. */
  add(call: CompletedCall): void {
    if (this.#waiting.push(call) === 1) setImmediate(() => this.#catchUp())
  }

  #catchUp(): void {
    for (const call of this.#waiting.splice(0)) this.#keep(call)
  }

  #keep({ tool, isRaw, runId, callId, value, json }: CompletedCall): void {
    const isRelayed = this.isRelay(tool)
    const learned =
      isRaw || isRelayed ? undefined : (this.#learned.get(tool) ?? this.known?.of(tool) ?? new Observed())
    if (learned) this.#learned.set(tool, learned)
    const run = runId && this.#runs.get(runId)
    if (!run) return learned?.add(value)
    const name = isRaw ? `${tool.name}.raw` : tool.name
    const isReadOnly = tool.tool?.annotations?.readOnlyHint === true
    const calls = run.get(name) ?? { name, tool, isReadOnly, observed: new Observed(learned), callIds: [] }
    run.set(name, calls)
    calls.observed.add(value)
    // The run has started another version of the tool since its first call.
    if (calls.tool !== tool) learned?.add(value)
    if (isRelayed) return
    this.#values.put(
      runId,
      callId,
      { text: json ?? (value as string), isJson: json !== undefined },
      isReadOnly,
    )
    if (calls.callIds.length < MOST_IDS) calls.callIds.push(callId)
  }

  isRelay(listed: ListedTool | undefined): boolean {
    return listed?.tool !== undefined && this.relays.has(listed.tool)
  }

  /** A copy of a call's value, if it is kept. */
  kept(runId: string, callId: string): Json | undefined {
    this.#catchUp()
    return this.#values.get(runId, callId)
  }

  learned(tool: ListedTool): Observed | undefined {
    this.#catchUp()
    const learned = this.#learned.get(tool) ?? this.known?.of(tool)
    return learned?.calls ? learned : undefined
  }

  /** Follows a run. The function that it returns ends that, and gives the run's completed calls. */
  follow(runId: string): () => CallsOfTool[] {
    const run = new Map<string, CallsOfTool>()
    this.#runs.set(runId, run)
    return () => {
      this.#catchUp()
      this.#runs.delete(runId)
      return [...run.values()]
    }
  }
}
