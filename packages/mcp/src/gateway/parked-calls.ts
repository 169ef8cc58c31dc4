import { randomBytes } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import {
  type CallToolResult,
  createRequestStateCodec,
  type InputRequiredResult,
  inputRequired,
  ProtocolError,
  ProtocolErrorCode,
  type ServerContext,
} from '@modelcontextprotocol/server'
import type { CallRequest, LiveCall } from './live-call.js'
import type { OpenQuestion } from './open-questions.js'
import { formFor, isStanding, responseSchema } from './question-form.js'
import type { Settings } from './settings.js'

const MOST_WAITING = 1_000
/** Ended calls are kept for a late or repeated answer. */
const MOST_ENDED = 100
/** Clients allow 8 to 10 rounds. One that is sent more throws, and its agent never learns what the call had done. */
const MOST_ROUNDS = 8
const ROUNDS_BEFORE_WARNING = 4

export type Reply = CallToolResult | InputRequiredResult

interface Round {
  readonly questions: readonly OpenQuestion[]
  /** Set by the first answer. Any later one gets the same reply and changes nothing. */
  reply?: Promise<Reply>
}

interface Parked {
  readonly id: number
  readonly call: LiveCall
  readonly rounds: Round[]
  /** Runs while it is the client's turn. */
  expiry?: NodeJS.Timeout
}

/**
 * Revision 2026-07-28: questions end the request, and the client sends it again with the answers.
 * The call stays alive in between, and the signed `requestState` only says which call and round are meant.
 */
export class ParkedCalls {
  readonly #parked = new Map<number, Parked>()
  readonly #ended = new Set<Parked>()
  // A state is good for as long as its call is kept, so the signature itself need not expire.
  readonly #codec = createRequestStateCodec<[id: number, round: number]>({
    key: randomBytes(32),
    ttlSeconds: 2 ** 31,
  })
  #count = 0

  constructor(private readonly settings: Settings) {}

  begin(call: LiveCall, context: ServerContext): Promise<Reply> {
    return call.during(context, () => this.#advance({ id: ++this.#count, call, rounds: [] }))
  }

  async resume({ name, args }: CallRequest, context: ServerContext): Promise<Reply> {
    const { requestState, inputResponses = {} } = context.mcpReq
    const [id, index] = await this.#codec.verify(String(requestState()), context).catch(() => {
      throw this.#refusal('GATEWAY_STATE_INVALID')
    })
    const parked = this.#parked.get(id)
    const round = parked?.rounds[index]
    if (!parked || !round) throw this.#refusal('GATEWAY_STATE_EXPIRED')
    const { call } = parked
    if (name !== call.request.name || !isDeepStrictEqual(args, call.request.args)) {
      throw this.#refusal('GATEWAY_STATE_INVALID')
    }
    return call.during(context, () => (round.reply ??= this.#answer(parked, round, inputResponses)))
  }

  close(): void {
    for (const parked of this.#parked.values()) this.#free(parked)
  }

  /** A question that got no answer stays open, and is in the next round. */
  #answer(parked: Parked, round: Round, responses: Record<string, unknown>): Promise<Reply> {
    clearTimeout(parked.expiry)
    const answered = round.questions.flatMap(open => {
      const { data: response } = responseSchema.safeParse(responses[open.question.questionId])
      return response && parked.call.questions.take(open) ? [{ open, response }] : []
    })
    // A standing answer settles the tool's other questions, so it must come after a no to any of them.
    answered.sort((a, b) => Number(isStanding(a.response)) - Number(isStanding(b.response)))
    for (const { open, response } of answered) open.respond(response)
    return this.#advance(parked)
  }

  async #advance(parked: Parked): Promise<Reply> {
    const { id, call, rounds } = parked
    let step = await call.next()
    while ('questions' in step && rounds.length >= MOST_ROUNDS) {
      for (const open of step.questions) {
        call.questions.take(open)
        open.giveUp({ why: 'rounds', rounds: MOST_ROUNDS })
      }
      step = await call.next()
    }
    if ('questions' in step && rounds.length === 0) this.#keep(parked)
    if (this.#parked.has(id)) {
      parked.expiry = setTimeout(() => this.#free(parked), this.settings.answerTimeoutMs).unref()
    }
    if ('result' in step) return step.result
    const index = rounds.push(step) - 1
    const { catalog, writeCaution } = this.settings
    const requests = step.questions.map(({ question }) => {
      const form = formFor(question, catalog, { fewRoundsLeft: index >= ROUNDS_BEFORE_WARNING, writeCaution })
      return [question.questionId, inputRequired.elicit(form)] as const
    })
    const requestState = await this.#codec.mint([id, index])
    return inputRequired({ inputRequests: Object.fromEntries(requests), requestState })
  }

  #keep(parked: Parked): void {
    this.#parked.set(parked.id, parked)
    if (this.#parked.size - this.#ended.size > MOST_WAITING) {
      this.#free([...this.#parked.values()].find(other => !this.#ended.has(other)))
    }
    const ended = (): void => {
      if (this.#parked.has(parked.id)) this.#ended.add(parked)
      if (this.#ended.size > MOST_ENDED) this.#free([...this.#ended][0])
    }
    parked.call.result.then(ended, ended)
  }

  #free(parked: Parked | undefined): void {
    if (!parked) return
    clearTimeout(parked.expiry)
    this.#parked.delete(parked.id)
    this.#ended.delete(parked)
    parked.call.abort()
  }

  #refusal(code: 'GATEWAY_STATE_INVALID' | 'GATEWAY_STATE_EXPIRED'): ProtocolError {
    const message = this.settings.catalog.message(code, {})
    return new ProtocolError(ProtocolErrorCode.InvalidParams, message, {
      reason: 'invalid_request_state',
      code,
    })
  }
}
