import type { Json } from '@oda/lossless-json'
import type {
  DeclaredTool,
  OfferedTool,
  PackageCall,
  PackageEvent,
  Tool,
  ToolContext,
  ToolPolicy,
  ToolSchema,
} from '@oda/types'
import type { Access } from './access.js'
import type { CallResult } from './chat.js'
import type { BindingTable } from './code-runner.js'
import type { ChatEvent } from './events.js'
import type { QuestionDraft } from './questions.js'
import type { RunRecord, RunStart } from './records.js'
import type { CallCount, RunOutcome } from './run.js'
import type { PolicyRules } from './tool.js'
import type { CheckedTool } from './type-check.js'

/** A chat as its own tools see it. */
export interface ChatInside {
  readonly id: string
  readonly access: Access
  /** Set where Full access would reach the files of other chats, so that no answer can grant it. */
  readonly barsFullAccess?: boolean | undefined
  /** The rules in force now. */
  readonly policy: PolicyRules
  /** What a program can call. Returns the same array, of the same objects, until the tools change. */
  tools(): readonly ListedTool[]
  /** Those that the policy keeps out of `tools`. */
  deniedTools?(): readonly ListedTool[]
  /** What a program can call, as descriptions only. */
  describeTools(): OfferedTool[]
  /** Namespaces whose tools may not have arrived yet. */
  expectedNamespaces(): string[]
  /** Waits a few seconds at most for the tools that are still arriving: all, or those of the namespaces that `text` names. */
  toolsArrived(text?: string): Promise<void>
  /** By exact name or alias. */
  findTool(name: string): ListedTool | undefined
  /** Adds a tool to this chat alone, and returns a function that removes it. Refuses a name that is taken. */
  addTool(tool: Tool): () => void
  /** Makes a call for a package, and resolves to its value. */
  callTool?(name: string, args: Json, call: PackageCall): Promise<Json>
  onToolsChanged?(listener: () => void): () => void
  /** Tells of each package that changes its status, or is removed. */
  onPackageEvent?(listener: (event: PackageEvent) => void): () => void
  /** Resolves on a yes. Rejects with a refusal on a no, and when the call ends first. */
  ask(question: QuestionDraft, call: ToolContext, withdrawn?: AbortSignal): Promise<void>
  beginRun(run: Pick<RunStart, 'title' | 'program' | 'mode' | 'reason'>, call: ToolContext): LiveRun
  findRun(runId: string): RunRecord | undefined
  /** The whole text of a direct call whose result was cut. */
  findOutput?(callId: string): KeptOutput | undefined
  emit(event: PackageEvent | Extract<ChatEvent, { type: 'job-changed' }>): void
}

export interface KeptOutput {
  /** The tool's name. */
  readonly title: string
  readonly text: string
}

export interface ListedTool extends DeclaredTool, Pick<CheckedTool, 'checkArguments'> {
  /** The path, joined by dots. */
  readonly name: string
  readonly title?: string | undefined
  /** As it was added. */
  readonly tool?: Tool
  /** What the policy rules say of it, if one matches. */
  readonly ruled?: ToolPolicy | undefined
  /** The start of its namespace's instructions, and then how to read the rest. */
  instructionsUpTo?(length: number): string
}

/** A call, direct or from a program, that has just given its value. */
export interface CompletedCall {
  readonly tool: ListedTool
  /** Whether it was called as `.raw`. */
  readonly isRaw: boolean
  readonly runId: string | undefined
  readonly callId: string
  readonly value: Json
  /** The value as JSON text, unless it is a long string. */
  readonly json: string | undefined
}

export type EndedRunRecord = RunRecord & { end: NonNullable<RunRecord['end']> }

export interface LiveRun {
  readonly runId: string
  /** Aborts when the `run_code` call does, or the person stops the run. */
  readonly signal: AbortSignal
  /** The chat's tools, for the program. */
  readonly table: BindingTable
  /** Aborts the calls still in flight, withdraws their questions, and counts the calls that had ended. */
  endCalls(): {
    completed: CallCount[]
    failed: CallCount[]
    /** Calls that had started and not ended. */
    cutShort?: CallCount[]
    /** Calls that were waiting for approval, and so did not run. */
    unapproved?: CallCount[]
    /** Calls that had started, and were waiting for the answer to their tool's own question. */
    unanswered?: CallCount[]
  }
  /** The notices of the run and its calls, as the lines that the agent reads. */
  noticeLines?(): string[]
  /** Resolves once the run's start is on record, if one is kept. */
  recorded?(): Promise<void> | undefined
  setQueued?(isQueued: boolean): void
  /** `unshown` counts the characters of the value that `text` leaves out, which are those of its images. */
  end(outcome: RunOutcome, text: string, unshown?: number): EndedRunRecord
}

/** The tool that runs programs. Unlike any other, it reports its own failures and aborts, with what the run had done. */
export interface ProgramTool<Args = unknown> {
  readonly name: string
  readonly description: string
  readonly inputSchema: ToolSchema
  run(args: Args, call: ToolContext): Promise<CallResult>
}
