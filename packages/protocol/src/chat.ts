import type { Json, JsonObject } from '@oda/lossless-json'
import type { ContentBlock, OfferedTool, Packages, ToolAnnotations } from '@oda/types'
import * as z from 'zod'
import type { AccessMode } from './access.js'
import type { ChatEvent } from './events.js'
import type { JobControls } from './jobs.js'
import type { Answer, Question } from './questions.js'
import type { CallRecord, RunRecord } from './records.js'
import type { ProgramCheck } from './type-check.js'

/** What the agent calls directly: `code` is `run_code` alone, `direct` is all but `run_code`. */
export const toolModeSchema = z.enum(['both', 'code', 'direct'])
export type ToolMode = z.infer<typeof toolModeSchema>

export interface CallResult {
  readonly isError: boolean
  /** The text blocks of `content`, joined. */
  readonly text: string
  /** What the model reads. */
  readonly content: ContentBlock[]
  /** The result as data, for code. `null` for a call that failed, except that a failed run keeps its outcome. */
  readonly value: Json
  /** The catalog code, if the call was refused. */
  readonly code?: string
}

export interface CallOptions {
  readonly signal?: AbortSignal | undefined
  /** Hears the events of this call, its run and the calls and questions under it. */
  readonly onEvent?: ((event: ChatEvent) => void) | undefined
  /** For this call, in place of the chat's. At least 1,000; `Infinity` gives the whole text. */
  readonly maxResultCharacters?: number | undefined
  /** The model's own id for the call, which its span carries. */
  readonly toolCallId?: string | undefined
}

/** One agent's conversation, as far as its tools go. */
export interface Chat {
  readonly id: string
  readonly mode: AccessMode
  readonly toolMode: ToolMode
  /** The most text that `call` gives of one result, if there is a bound. */
  readonly maxResultCharacters?: number | undefined
  /** What the agent is offered. */
  tools(): OfferedTool[]
  /** Resolves when the expected tools have arrived, or have had their few seconds to. */
  toolsArrived(): Promise<void>
  /** Calls a tool for the agent. Never rejects. */
  call(name: string, args?: unknown, options?: CallOptions): Promise<CallResult>
  /** Calls a method that a package registered with `harness.handle`. Missing `args` arrive as `null`. */
  callHandler(pluginId: string, method: string, args?: Json): Promise<Json>
  /** Events arrive as they happen, and a listener that throws harms nothing. Returns a function that unsubscribes. */
  subscribe(listener: (event: ChatEvent) => void): () => void
  readonly controls: ChatControls
  /** Aborts what is under way, stops the chat's packages and jobs, and resolves when all has ended. */
  close(): Promise<void>
}

/** A chat as Oda makes it. The type of its tools' schemas is one that model providers' SDKs take. */
export interface OdaChat extends Chat {
  /** A schema without a `type` gets `object`. One that names another type is left as it is, and no provider takes it. */
  tools(): (OfferedTool & {
    readonly inputSchema: { readonly type: 'object'; readonly required?: string[] }
  })[]
}

/** The person's side of a chat. It works in any tool mode, and no program can reach it. */
export interface ChatControls {
  /** The kept runs and direct calls, oldest first. */
  history(): { runs: RunRecord[]; calls: CallRecord[] }
  questions(): Question[]
  /** The first answer wins. Returns whether this was it. `where` names the place or the person, for the record. */
  answer(questionId: string, answer: Answer, where?: string): boolean
  /** Answers a question that has a `form`. Returns whether it was open. */
  fill?(questionId: string, content: JsonObject, where?: string): boolean
  /** Returns whether the run was still working. */
  stopRun(runId: string): boolean
  /** Every tool that a program can call. */
  tools(): OfferedTool[]
  /** The hints that one of them gives about itself. */
  annotations?(name: string): ToolAnnotations | undefined
  /** The TypeScript declarations of those of them that are named. */
  declare(names: readonly string[]): string
  /** A program's mistakes about the chat's tools, whatever `typeCheck` says. Runs nothing, and never rejects. */
  readonly check?: ((program: string, signal?: AbortSignal) => Promise<ProgramCheck>) | undefined
  /** The chat's packages. A start from here is the person's own, so nobody is asked. */
  readonly packages: Omit<Packages, 'close'>
  /** The origin at which a browser reaches a running package's `webServer` routes. It is a secret, for its panel alone. */
  readonly routesOrigin?: ((pluginId: string) => string | undefined) | undefined
  /** The start of the ids that this chat's runs and calls have on record, if one is kept. */
  readonly historyKey?: string | undefined
  /** The commands that `bash` left running. */
  readonly jobs?: JobControls | undefined
  /** Like `chat.call`, whatever the tool mode, and not cut to the chat's `maxResultCharacters`. */
  call(name: string, args?: unknown, options?: CallOptions): Promise<CallResult>
}
