import { messageOf, Refusal } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import type { Checked, ContentBlock, Violation } from '@oda/protocol'
import { getsValue } from '@oda/protocol/internal'
import { bareValueNotices, misspeltNotices } from './argument-notices.js'
import { Call, type Caller } from './call.js'
import type { ChatSettings } from './chat-settings.js'
import type { Origin } from './origin.js'
import { stricter } from './policy.js'
import type { Questions } from './questions.js'
import type { RegisteredTool } from './registered-tool.js'
import { textOf } from './results.js'
import type { Target, ToolTable } from './tool-table.js'

/** A string cannot change, so one this long is only checked. Whoever needs its JSON can make it in pieces, or later. */
const LONG_TEXT = 512 * 1024

export interface Completed {
  readonly tool: RegisteredTool
  readonly value: Json
  /** The value as JSON text, unless it is a long string. */
  readonly encoded: string | undefined
  /** What the tool's `render` gave, if it has one. */
  readonly content?: ContentBlock[] | undefined
  readonly meta?: Json | undefined
}

/** The one path of every call, direct or from a program or a package: record, policy, validate, approve, execute, check. */
export class CallPath {
  /** The calls that are being performed, by id. */
  readonly underWay = new Map<string, Call>()
  /** The names of the tools that packages have added. */
  readonly ofPackages = new Set<string>()
  #count = 0

  constructor(
    private readonly caller: Caller,
    private readonly settings: ChatSettings,
    private readonly tools: ToolTable,
    private readonly questions: Questions,
    private readonly onCompleted: (completed: Completed, call: Call) => void,
  ) {}

  /** Starts a call's record. */
  begin(name: string, args: Json, origin: Origin, toolCallId?: string): Call {
    const ids = { ...this.caller, callId: `call-${++this.#count}` }
    const span = this.settings.tracer?.start({ chatId: ids.chatId, name, toolCallId, parent: origin.span })
    const call = new Call(
      ids,
      name,
      args,
      origin,
      this.settings.redact,
      this.questions.askForm,
      this.ofPackages.has(name),
    )
    call.span = span
    return call
  }

  /** Takes a call to its end. Rejects as soon as it is cancelled, even if the tool ignores its signal. */
  perform(target: Target, args: Json, call: Call): Promise<Completed> {
    return new Promise((resolve, reject) => {
      const { callId } = call.context
      this.underWay.set(callId, call)
      const fail = (error: unknown): void => {
        this.underWay.delete(callId)
        call.fail(error)
        reject(error)
      }
      call.whenCancelled(() => fail(new Refusal(this.settings.catalog, 'CALL_ABORTED', { name: call.name })))
      const complete = (completed: Completed | undefined): void => {
        if (!completed || call.cancelled) return
        const { value, content, meta } = completed
        this.underWay.delete(callId)
        this.onCompleted(completed, call)
        call.end({ state: 'done', result: value, text: content && textOf(content), meta })
        resolve(completed)
      }
      call
        .traced(() => this.#steps(target, args, call))
        .then(complete)
        .catch(fail)
    })
  }

  /** The arguments as their schema parsed them. */
  accepted(checked: Checked): unknown {
    if (!checked.violations) return checked.value
    throw new Refusal(this.settings.catalog, 'CALL_ARGUMENTS_INVALID', {
      violations: inWords(checked.violations),
    })
  }

  #encode(name: string, value: unknown): string {
    const { json, catalog } = this.settings
    try {
      return json.encodeJson(value)
    } catch (error) {
      const { path, reason } = json.checkJson(value) ?? { path: '', reason: messageOf(error) }
      throw new Refusal(catalog, 'CALL_RESULT_NOT_JSON', {
        name,
        detail: path ? `${path}: ${reason}` : reason,
      })
    }
  }

  /** Resolves to nothing if the call was cancelled on the way. */
  async #steps(target: Target, args: Json, call: Call): Promise<Completed | undefined> {
    const registered = typeof target === 'function' ? await target() : target
    const { tool, name, output } = registered
    const least = this.tools.leastPolicy(registered)
    const policy = stricter(registered.policy, least)
    const { catalog, json } = this.settings
    if (policy === 'deny') throw new Refusal(catalog, 'CALL_DENIED', { name })
    // Waits even without a schema: on Node 20 a tool's `enterWith` would otherwise change the context of all the run's calls.
    const checked = await registered.checkArguments(args)
    const noticesOn = checked.violations ? bareValueNotices : misspeltNotices
    for (const notice of noticesOn(args, registered.inputSchema, catalog)) call.notice(notice)
    const parsed = this.accepted(checked)
    const decided = tool.policyFor
      ? stricter(await registered.policyOfCall(parsed, call.context), least)
      : policy
    if (decided === 'deny') throw new Refusal(catalog, 'CALL_DENIED', { name })
    const allowedBy = decided === 'ask' ? await this.questions.askAboutTool(name, args, call) : 'policy'
    const { recorder } = this.settings
    if (recorder && !call.cancelled && tool.annotations?.readOnlyHint !== true)
      await call.recordEffect(recorder, allowedBy, args)
    if (call.cancelled) return undefined
    const value: unknown = (await tool.execute(parsed, call.context)) ?? null
    if (call.cancelled) return undefined
    const encode = (): string => this.#encode(name, value)
    const isLongText = typeof value === 'string' && value.length >= LONG_TEXT && !json.checkJson(value)
    const text = isLongText ? undefined : (call.flow?.encode(encode) ?? encode())
    const encoded =
      text instanceof Promise ? await text.catch((error: unknown) => call.failOnceCancelled(error)) : text
    const violations = output && (await output.check(value)).violations
    if (violations)
      throw new Refusal(catalog, 'CALL_RESULT_INVALID', { name, violations: inWords(violations) })
    const completed = { tool: registered, value: value as Json, encoded }
    if (!tool.render && !tool.presentationMeta) return completed
    try {
      const content = await tool.render?.(parsed, value, call.context)
      const meta =
        tool.presentationMeta && json.cloneJson(await tool.presentationMeta(parsed, value, call.context))
      return { ...completed, content, meta }
    } catch (error) {
      // A program or a package gets the value, so a fault in its presentation is no reason to fail the call.
      if (!getsValue(call.context)) throw error
      return {
        ...completed,
        content: [{ type: 'text', text: `Error: ${messageOf(error)}` }],
      }
    }
  }
}

function inWords(violations: readonly Violation[]): string {
  return violations.map(({ path, message }) => (path ? `${path} ${message}` : message)).join('; ')
}
