import type { Json } from '@oda/lossless-json'
import type { BindingPath } from '@oda/types'
import type { Access } from './access.js'
import type { Restriction } from './restrictions.js'
import type { RunOutcome } from './run.js'

/** Runs one program in one fresh process. */
export interface CodeRunner {
  /** The restrictions that it upholds. It is given no request that has another. */
  readonly enforces?: readonly Restriction[] | undefined
  /** A failed run is an outcome. Rejects only for a request that is refused before anything starts. */
  run(request: RunRequest): Promise<RunOutcome>
  /** A hint that runs with this access are coming, so that a process can be started ahead. */
  warm?(access: Access): void
  /** A hint that no more runs of this chat are coming. Resolves once the processes started ahead for it are gone. */
  release?(chatId: string): Promise<void>
  /** Aborts the live runs and ends every process. */
  close(): Promise<void>
}

/** The access defaults to Read Only in the current folder, with no network. */
export interface RunRequest extends Partial<Access> {
  readonly program: string
  /** Objects of functions that the program sees, by the name it sees each under. */
  readonly bindings?: Readonly<Record<string, Bindings>>
  /** The same, for functions that come and go during the run or have names that the caller does not control. */
  readonly tables?: Readonly<Record<string, BindingTable>>
  /** Capped at the ceiling. `null` is no deadline. */
  readonly timeoutMs?: number | null
  readonly signal?: AbortSignal
  /** Runs with the same owner queue together, and owners take turns. Default: `chatId`. */
  readonly owner?: string | undefined
  /** A runner may say that the run has to wait for its turn, and then that its turn has come. */
  readonly onQueued?: (isQueued: boolean) => void
  /** A runner may hand over the JSON text that the returned value arrived as, to save encoding it again. */
  readonly onValueText?: (json: string) => void
  /** A runner may say what the sandbox was seen to deny, so that the caller can name a fix. */
  readonly onDenied?: (denied: Denied) => void
  /**
   * A runner may say that the program returned nothing and ends in an expression that looks meant as its value.
   * `isToolCall` is set where that is just a call of a binding, which may have been made for its effect.
   */
  readonly onUnreturned?: (last: { readonly line: number; readonly isToolCall: boolean }) => void
}

/** As the program's errors tell it. A program can make these up, so they are for hints alone. */
export interface Denied {
  /** Absolute paths of some of the files. */
  readonly paths: readonly string[]
  readonly sockets: readonly DeniedSocket[]
}

export interface DeniedSocket {
  /** `outside`: a host or name was out of reach. `refused`: a connection to loopback failed. */
  readonly fault: 'outside' | 'refused' | 'listen' | 'unix'
  readonly port?: number | undefined
}

/**
 * A function that a program can call. A result of `undefined` is `null`. What it throws reaches the program as
 * a `ToolCallError`, with the thrown value's `data` if that is plain data.
 */
export type Binding = (
  args: Json,
  call: { readonly signal: AbortSignal; readonly flow?: CallFlow },
) => unknown

/** A runner may offer this with each call, to share its memory and its slots fairly. */
export interface CallFlow {
  /** Resolves once there is room for a result of about this size. Rejects if the run ends first. */
  reserve(bytes: number): Promise<void>
  /** For `callEncoded`: has `make` give the result's JSON text, once there is room for it. */
  encode(make: () => string): string | Promise<string>
  /** Until `answer` settles, the call only waits for a person. */
  waitsForPerson(answer: Promise<unknown>): void
  /** When the run's deadline falls, on the clock of `performance.now()`. */
  readonly deadline?: number | undefined
}

export interface Bindings {
  readonly [name: string]: Binding | Bindings
}

export interface BindingTable {
  /** What a program can enumerate. Returns the same array until the table changes. */
  paths(): readonly BindingPath[]
  /** May also know paths that are not listed, such as aliases. */
  find(path: BindingPath): TableEntry | undefined
}

export interface TableEntry {
  /** The name in `ToolCallError.toolName` and in the outcome. */
  readonly name: string
  readonly call: Binding
  /** The same call, giving the JSON text of a result that it has checked. A runner may use it to save a second check. */
  callEncoded?(...call: Parameters<Binding>): Promise<string>
  /** Whether this top-level argument is left out when it is `undefined`. Otherwise the call is refused. */
  isOptional?(argument: string): boolean
  /** The same for a property at any depth, such as `['filter', 'after']`. A runner that knows it prefers it. */
  isOptionalAt?(path: readonly (string | number)[]): boolean
}
