import { isUtf8 } from 'node:buffer'
import {
  isJSONRPCErrorResponse,
  isJSONRPCResultResponse,
  type JSONRPCMessage,
  type RequestId,
} from '@modelcontextprotocol/client'
import type { Json, JsonObject } from '@oda/lossless-json'
import { isObject, keepDigits } from '@oda/lossless-json/internal'
import { clipEnd, startOf, withoutControls } from '@oda/util/internal'
import { outlineOf } from '../messages/outline.js'
import type { Inbox } from './link.js'
import { parseCollection } from './parse-exactly.js'
import type { Setup } from './setup.js'
import {
  type CallFacts,
  type Stream,
  Unreadable,
  type WaitingRequest,
  type WaitingRequests,
} from './waiting-requests.js'

const QUOTE_LENGTH = 200
/** Secrets are taken out of this much text before it is cut, so that no cut leaves half of one. */
const REDACTED_LENGTH = 16_384
/** An older server may answer this in any way at all, and is then opened in its own revision. */
const PROBE = 'server/discover'

interface Deliver {
  answer(message: JSONRPCMessage, request?: WaitingRequest): void
  /** A server's own request, or a notification. */
  other(message: JSONRPCMessage, stream?: Stream): void
}

/** Turns what a server sends into messages. What is not a message is logged, and fails the request that it answered. */
export class Receiver implements Inbox {
  /** The last thing that could not be read. */
  lastProblem: string | undefined
  /** The SDK counts its requests up from 0, and names its probes and subscriptions. */
  readonly #sent = { highest: -1, lastName: '' }
  #hasReportedChatter = false

  constructor(
    private readonly waiting: WaitingRequests,
    private readonly setup: Setup,
    private readonly deliver: Deliver,
  ) {}

  /** A request with this id is being sent. */
  expect(id: RequestId): void {
    if (typeof id === 'number') this.#sent.highest = id
    else this.#sent.lastName = id
  }

  receive(bytes: Buffer, request?: RequestId): boolean {
    const text = bytes.toString().trim()
    if (text === '') return false
    const owner = this.waiting.get(request)
    const json = parseCollection(text)
    const messages = [json].flat()
    if (messages.length === 0 || !messages.every(isMessage)) return this.#unreadable(text, json, owner)
    const requests = messages.map(message => this.waiting.get(message.id ?? owner?.id))
    const hasBadUtf8 = !isUtf8(bytes)
    // Only a tool's answer has its digits kept. In a schema, a bound such as 2^63 - 1 has to stay a number.
    const exact = requests.some(waiting => waiting?.facts) ? keepDigits(text, { isWrapped: true }) : undefined
    const read = exact && exact.text !== text ? ([JSON.parse(exact.text)].flat() as JsonObject[]) : messages
    const stream = request === undefined ? undefined : { facts: owner?.facts }
    for (const [index, message] of read.entries()) {
      const waiting = requests[index]
      if (!isResponse(message)) this.deliver.other(message as JSONRPCMessage, stream)
      else if (!waiting) this.#unexpected(message, text)
      else this.#answer(message, waiting, { changes: exact?.changes, hasBadUtf8 })
    }
    return read.some(isResponse)
  }

  receiveWhole(bytes: Buffer, request: RequestId): void {
    this.receive(bytes, request)
    const waiting = this.waiting.get(request)
    if (waiting?.failing) this.waiting.end(waiting, waiting.failing.error)
    else if (waiting)
      this.fail(request, `it sent no answer to the request, but: ${this.quote(bytes.toString())}`)
  }

  receiveFailure(bytes: Buffer, request: RequestId): void {
    const facts = this.waiting.get(request)?.facts
    if (!facts || !parseCollection(bytes.toString())) return
    const { text, changes } = keepDigits(bytes.toString(), { isWrapped: true })
    const details = detailsIn(JSON.parse(text) as Json)
    if (details !== undefined) Object.assign(facts, { details, changes })
  }

  postpone(request: RequestId): void {
    const waiting = this.waiting.get(request)
    const problem = 'it accepted the request with HTTP 202 and sent no answer'
    if (!waiting) return
    this.#report(problem, waiting)
    if (waiting.facts) waiting.facts.unread = problem
  }

  fail(request: RequestId, problem: string): void {
    const waiting = this.waiting.get(request)
    this.#report(problem, waiting)
    this.waiting.end(waiting, new Unreadable(problem))
  }

  /** The start of a server's text, on one line and without secrets. */
  quote(text: string): string {
    const { redact } = this.setup.secrets
    const safe = redact(withoutControls(redact(startOf(text, REDACTED_LENGTH))))
    return clipEnd(safe.replaceAll(/\s+/g, ' ').trim(), QUOTE_LENGTH) || '(nothing)'
  }

  #answer(message: JsonObject, request: WaitingRequest, { changes, hasBadUtf8 }: CallFacts): void {
    const { id, method, facts } = request
    const response = { ...message, id }
    if (!isJSONRPCResultResponse(response) && !isJSONRPCErrorResponse(response)) {
      const problem = 'its answer is not a valid JSON-RPC response'
      this.#report(`${problem}: ${this.quote(JSON.stringify(message))}`, request)
      return this.waiting.end(request, new Error(problem))
    }
    if (!facts && hasBadUtf8) this.setup.report(`its answer to ${method} is not valid UTF-8`)
    // The details of an HTTP error are already there, and exact.
    if (facts && facts.details === undefined)
      Object.assign(facts, { changes, hasBadUtf8, details: detailsIn(message) })
    this.deliver.answer(response, request)
    this.waiting.answered(request)
  }

  /** An answer that no request waits for. That is usual for a cancelled call, and for the end of a subscription. */
  #unexpected(message: JsonObject, text: string): void {
    const { id = null } = message
    if (id === this.#sent.lastName) return this.deliver.answer(message as JSONRPCMessage)
    if (id !== null && Number(id) <= this.#sent.highest) return
    const problem = `it sent an answer that names no request: ${this.quote(text)}`
    this.#report(problem)
    this.waiting.remark(problem)
    if (id === null) this.waiting.blameOne(problem)
  }

  /** Returns whether `text` was meant as the answer to `owner`. */
  #unreadable(text: string, json: Json | undefined, owner: WaitingRequest | undefined): boolean {
    const { kind, id, isJsonRpc } = outlineOf(text)
    const isBare = id !== undefined && /^\{\s*"(id|result)"/.test(text)
    if (!isJsonRpc && !(kind === 'response' && (isBare || owner))) {
      this.#chatter(text, owner)
      return false
    }
    const problem = `it sent a message ${faultOf(text, json)}: ${this.quote(text)}`
    const request = kind === 'request' ? undefined : (owner ?? this.waiting.get(id))
    this.#report(problem, request)
    if (request) this.waiting.failSoon(request, problem)
    else this.waiting.remark(problem)
    if (!request && kind === 'response' && id === undefined && /^\{\s*"(jsonrpc|result|error)"/.test(text))
      this.waiting.blameOne(problem)
    return request !== undefined && request === owner
  }

  /** Servers print banners and debug lines among their messages. Only the first is logged. */
  #chatter(text: string, owner: WaitingRequest | undefined): void {
    const problem = `it sent text that is no JSON-RPC message: ${this.quote(text)}`
    this.lastProblem = problem
    this.waiting.remark(problem)
    if (this.#hasReportedChatter || owner?.method === PROBE) return
    this.#hasReportedChatter = true
    this.setup.report(`${problem} (such text is skipped, and logged only this once)`)
  }

  #report(problem: string, request?: WaitingRequest): void {
    if (request?.method === PROBE) return
    this.lastProblem = problem
    this.setup.report(problem)
  }
}

function isMessage(json: Json | undefined): json is JsonObject {
  return isObject(json) && json.jsonrpc === '2.0'
}

function isResponse(message: JsonObject): boolean {
  return 'result' in message || 'error' in message || !('method' in message)
}

function detailsIn(message: Json): Json | undefined {
  return isObject(message) && isObject(message.error) ? message.error.data : undefined
}

function faultOf(text: string, json: Json | undefined): string {
  if (json !== undefined) return 'without "jsonrpc": "2.0"'
  if (!text.startsWith('{')) return 'with other text before it on the same line'
  const word = /[:,[] ?(NaN|-?Infinity)[,\]}]/.exec(text)?.[1]
  return word ? `with ${word} in it, which is not JSON` : 'that is not valid JSON'
}
