import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import type { Json, JsonObject } from '@oda/lossless-json'
import {
  type Answer,
  type Approve,
  type Question,
  type QuestionDraft,
  type StandingAnswer,
  standingAnswers,
  subjectOf,
  type ToolPolicy,
} from '@oda/protocol'
import type { AllowedBy, Settlement } from '@oda/protocol/internal'
import { onAbort } from '@oda/util/internal'
import type { AskForm, Call } from './call.js'
import type { ChatRecorder } from './chat-settings.js'
import { stricter } from './policy.js'
import type { ToolTable } from './tool-table.js'

/** The content of a form that was filled in, or whether the answer was yes. */
type Given = JsonObject | boolean

/** What the call that asked gets. */
type Reply = { readonly given: Given | Promise<Given> } | { readonly error: unknown }

interface Pending {
  readonly question: Question
  readonly call: Call
  readonly settle: (settlement: Omit<Settlement, 'questionId'>, reply: Reply) => void
}

export interface QuestionParts {
  readonly catalog: Catalog
  readonly tools: ToolTable
  readonly approve?: Approve | undefined
  readonly allowAlways?: ((toolName: string) => Promise<void>) | undefined
  readonly recorder?: ChatRecorder | undefined
  log(line: string): void
}

const hasForm = (question: Question): boolean => question.kind === 'tool' && question.form !== undefined

/**
 * A chat's open questions. Each is settled once: by `approve`, by the person's controls, by a change of policy, or by
 * the end of its call.
 */
export class Questions {
  readonly #pending = new Map<string, Pending>()
  /** Tools that the person has allowed for the rest of the chat, each with what the policy rules said of it then. */
  readonly #allowed = new Map<string, ToolPolicy | undefined>()
  #count = 0

  constructor(private readonly parts: QuestionParts) {}

  list(): Question[] {
    return [...this.#pending.values()].map(pending => pending.question)
  }

  /** Resolves on a yes, and otherwise rejects with the reason. */
  async ask(draft: QuestionDraft, call: Call, withdrawn?: AbortSignal): Promise<void> {
    await this.#open(draft, call, withdrawn)
  }

  /** Like `ask`, unless an earlier answer covers the call. */
  async askAboutTool(toolName: string, args: Json, call: Call): Promise<AllowedBy> {
    if (this.#allowed.has(toolName) || call.origin.allowed.has(toolName)) return 'earlier-answer'
    const { allowAlways, tools } = this.parts
    const canAllowAlways = allowAlways && tools.isNamedAloneBy(toolName)
    const found = tools.index.find(toolName)
    const action = (found?.rawOf ?? found)?.tool.action
    await this.#open(
      { kind: 'tool', toolName, args, ...(action && { action }), ...(canAllowAlways && { canAllowAlways }) },
      call,
    )
    return 'answer'
  }

  readonly askForm: AskForm = async ({ message, requestedSchema }, call, signal) => {
    const form = { message, requestedSchema }
    const given = await this.#open({ kind: 'tool', toolName: call.name, args: call.args, form }, call, signal)
    return typeof given === 'object' ? { action: 'accept', content: given } : { action: 'decline' }
  }

  answer(questionId: string, answer: Answer, where: string): boolean {
    const pending = this.#pending.get(questionId)
    if (!pending) return false
    const { question, call } = pending
    const standing = standingAnswers(question).find(offered => offered === answer)
    if (question.kind === 'tool' && standing) this.#allowFromNowOn(standing, question.toolName, call, where)
    else this.#settleOnce(pending, answer, where)
    return true
  }

  fill(questionId: string, content: JsonObject, where: string): boolean {
    const pending = this.#pending.get(questionId)
    if (!pending || !hasForm(pending.question)) return false
    pending.settle({ answer: 'allowed', where, content }, { given: content })
    return true
  }

  /** Settles the questions that the policy now answers. A new rule for a tool also ends an earlier "for this chat". */
  followPolicy(): void {
    const { tools, catalog } = this.parts
    for (const [name, ruled] of this.#allowed) {
      if (tools.index.find(name)?.ruled !== ruled) this.#allowed.delete(name)
    }
    for (const [name, pending] of this.#aboutTools()) {
      const tool = tools.index.find(name)
      const policy = tool && stricter(tool.policyOfAskedCall, tools.leastPolicy(tool))
      if (policy === 'allow') pending.settle({ answer: 'allowed', where: 'policy' }, { given: true })
      if (policy === 'deny')
        pending.settle(
          { answer: 'declined', where: 'policy' },
          { error: new Refusal(catalog, 'CALL_DENIED', { name }) },
        )
    }
  }

  #open(draft: QuestionDraft, call: Call, withdrawn?: AbortSignal): Promise<Given> {
    const { callId, runId, signal } = call.context
    const question: Question = {
      ...call.withoutCredentials(draft),
      questionId: `question-${++this.#count}`,
      callId,
      ...(runId && { runId }),
    }
    const { questionId } = question
    const endings = [signal, withdrawn, call.ended]
    const answer = new Promise<Given>((resolve, reject) => {
      if (endings.some(ending => ending?.aborted)) throw this.#refusal('QUESTION_WITHDRAWN', question)
      const settled = new AbortController()
      const settle: Pending['settle'] = (settlement, reply) => {
        if (!this.#pending.delete(questionId)) return
        for (const stop of stopListening) stop()
        if (question.kind !== 'tool') call.noteAnswer(settlement.answer === 'allowed')
        call.origin.emit({ type: 'question-settled', questionId, ...settlement })
        call.origin.caller.runInAsyncScope(() => settled.abort())
        if ('given' in reply) resolve(reply.given)
        else reject(reply.error)
      }
      const withdraw = (): void => {
        if (call.cancelled && hasForm(question)) call.leftFormOpen = true
        else if (call.cancelled)
          call.notRun = new Refusal(this.parts.catalog, 'CALL_ABORTED_UNAPPROVED', { name: call.name })
        settle({ answer: 'withdrawn' }, { error: this.#refusal('QUESTION_WITHDRAWN', question) })
      }
      const stopListening = endings.map(ending => onAbort(ending, withdraw))
      this.#pending.set(questionId, { question, call, settle })
      call.origin.emit({ type: 'question-asked', question })
      if (settled.signal.aborted) return
      call.origin.caller
        .runInAsyncScope(() => this.#put(question, settled.signal))
        .catch((error: unknown) => settle({ answer: 'declined', problem: messageOf(error) }, { error }))
    })
    for (const waiting of [call, ...call.outerCalls]) waiting.flow?.waitsForPerson(answer)
    const { recorder } = this.parts
    // What was allowed starts only once the answer is on record.
    return recorder ? answer.finally(() => recorder.flush()) : answer
  }

  async #put(question: Question, signal: AbortSignal): Promise<void> {
    const { approve, catalog } = this.parts
    if (!approve) {
      const how = 'pass an approve function to createOda'
      throw new Refusal(catalog, 'QUESTION_UNANSWERABLE', { subject: subjectOf(question), how })
    }
    const fill = (content: JsonObject): void => void this.fill(question.questionId, content, 'approve')
    this.answer(
      question.questionId,
      await approve({ ...question, signal, ...(hasForm(question) && { fill }) }),
      'approve',
    )
  }

  /** Plain JavaScript may answer anything, and only what is listed here counts as a yes. */
  #settleOnce({ question, settle }: Pending, answer: Answer, where: string): void {
    const isYes = [true, 'allow-for-run', 'allow-for-chat', 'allow-always'].some(yes => yes === answer)
    const decline = (reply: Reply): void => settle({ answer: 'declined', where }, reply)
    if (hasForm(question))
      decline(isYes ? { error: this.#refusal('QUESTION_NEEDS_CONTENT', question) } : { given: false })
    else if (isYes) settle({ answer: 'allowed', where }, { given: true })
    else decline({ error: this.#refusal('QUESTION_DECLINED', question) })
  }

  #allowFromNowOn(answer: StandingAnswer, toolName: string, call: Call, where: string): void {
    const forRun = answer === 'allow-for-run'
    if (forRun) call.origin.allowed.add(toolName)
    else this.#allowed.set(toolName, this.parts.tools.index.find(toolName)?.ruled)
    // The calls wait for the rule to be stored, since the process may end as soon as they have.
    const given = answer === 'allow-always' ? this.#store(toolName, call) : true
    for (const [name, pending] of this.#aboutTools()) {
      if (name === toolName && (!forRun || pending.call.origin.allowed === call.origin.allowed))
        pending.settle({ answer: 'allowed', where, standing: answer }, { given })
    }
  }

  /** The tool stays allowed for the chat only if the rule cannot be stored. Otherwise the policy decides from now on. */
  async #store(toolName: string, call: Call): Promise<true> {
    try {
      await this.parts.allowAlways?.(toolName)
      // A stricter rule for the tool's alias is as specific as the new one, and wins.
      if (this.parts.tools.index.find(toolName)?.policyOfAskedCall === 'ask')
        throw new Error('another rule of the policy outranks it')
      this.#allowed.delete(toolName)
    } catch (error) {
      const text = this.parts.catalog.message('ANSWER_NOT_STORED', { toolName, problem: messageOf(error) })
      this.parts.log(text)
      call.notice(text)
    }
    return true
  }

  /** The open questions that ask whether a tool may be called, each with that tool's name. */
  *#aboutTools(): Generator<[string, Pending]> {
    for (const pending of this.#pending.values()) {
      const { question } = pending
      if (question.kind === 'tool' && !question.form) yield [question.toolName, pending]
    }
  }

  #refusal(
    code: 'QUESTION_DECLINED' | 'QUESTION_WITHDRAWN' | 'QUESTION_NEEDS_CONTENT',
    question: Question,
  ): Refusal {
    return new Refusal(this.parts.catalog, code, { subject: subjectOf(question) })
  }
}
