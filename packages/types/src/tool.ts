import type { Json, JsonObject } from '@oda/lossless-json'
import type { StandardSchemaV1 } from '@standard-schema/spec'

export type JsonSchema = { readonly [keyword: string]: unknown }

/** JSON Schema, or any Standard Schema, such as zod's or schema-dsl's. */
export type ToolSchema = JsonSchema | StandardSchemaV1

/** The property names that lead to a function: `['github', 'get_issue']` for `tools.github.get_issue`. */
export type BindingPath = readonly string[]

export type ToolPolicy = 'allow' | 'ask' | 'deny'

/** An image's `data` is Base64. */
export type ContentBlock = { type: 'text'; text: string } | { type: 'image'; data: string; mimeType: string }

/** What a tool wants to know from the person. `requestedSchema` is a flat object's JSON Schema, as in MCP's elicitation. */
export interface Form {
  readonly message: string
  readonly requestedSchema: JsonObject
}

export type FormAnswer =
  { readonly action: 'accept'; readonly content: JsonObject } | { readonly action: 'decline' }

/** MCP's hints about a tool, for a client to show or act on. Oda's own policy does not depend on them. */
export interface ToolAnnotations {
  readonly title?: string
  readonly readOnlyHint?: boolean
  readonly destructiveHint?: boolean
  readonly idempotentHint?: boolean
  readonly openWorldHint?: boolean
}

/** One call. Each of the tool's methods gets the same object. */
export interface ToolContext {
  /** Aborts when the caller gives up, the calling run ends or the chat closes. */
  readonly signal: AbortSignal
  readonly callId: string
  /** The run whose program made the call, if one did. */
  readonly runId: string | undefined
  /** The plugin that made the call with `ctx.tools.call`, if one did. Like a program, it gets the value. */
  readonly pluginId?: string | undefined
  /** For such a call, the calls that wait for it, nearest first. */
  readonly outerCallIds?: readonly string[] | undefined
  /** Call and run ids are unique only within a chat. Like `notice`, a chat always gives it. */
  readonly chatId?: string
  /** The `context` that was given to `oda.chat`, such as the user. It reaches no program, package or record. */
  readonly context?: unknown
  /** Empty at first. `execute` can leave here what `render` needs, and a copy of the context shares it. */
  readonly state?: object
  /**
   * Tells the agent, after the result, that something was left out, assumed, denied or cut, and what to do about it.
   * A chat always gives it. It is optional for the sake of code that makes a context itself, such as a tool's test.
   */
  readonly notice?: (text: string) => void
  /**
   * Puts a form to the person, by the same path as an approval. Rejects with the reason if it gets no answer, or if
   * `signal` withdraws it. The content is not checked against the schema. A chat always gives it.
   */
  readonly ask?: (form: Form, signal?: AbortSignal) => Promise<FormAnswer>
  /**
   * Resolves once there is room for a result of about this many bytes. A tool that knows the size beforehand awaits
   * this before it loads the result, so that a program's parallel calls do not all hold theirs at once. A chat always gives it.
   */
  readonly reserve?: (bytes: number) => Promise<void>
  /** What is left of the calling run's time budget, or `Infinity`. For a tool that would otherwise wait in vain. */
  readonly timeLeftMs?: () => number
}

export interface Tool<Args = unknown, Value = unknown, Context extends ToolContext = ToolContext> {
  readonly name: string
  readonly description: string
  readonly inputSchema?: ToolSchema
  readonly outputSchema?: ToolSchema
  readonly annotations?: ToolAnnotations
  /** One line on what a call does, for the person who is asked about it. */
  readonly action?: string
  /** Default: `allow`. */
  readonly policy?: ToolPolicy
  /**
   * The policy of one call, in place of a `policy` of `allow` or `ask`. A policy rule overrides any answer but
   * `deny`. Throwing denies the call, with the thrown message.
   */
  policyFor?(args: Args, context: Context): ToolPolicy | Promise<ToolPolicy>
  /** Gets arguments that passed `inputSchema`. A result of `undefined` is `null`; any other must be lossless JSON. */
  execute(args: Args, context: Context): Value | Promise<Value>
  /** For a tool whose value is a part of a larger result: the whole, which a program gets from `tools.name.raw(args)`. */
  raw?(args: Args, context: Context): unknown
  /** What the agent reads of a result. Default: a string as it is, anything else as JSON. A program gets the value. */
  render?(args: Args, value: Value, context?: Context): ContentBlock[] | Promise<ContentBlock[]>
  /** Data for a user interface, kept on the call's record. */
  presentationMeta?(args: Args, value: Value, context?: Context): Json | Promise<Json>
}

/** A tool as the agent is offered it. */
export interface OfferedTool {
  readonly name: string
  readonly description: string
  readonly inputSchema: JsonSchema
}
