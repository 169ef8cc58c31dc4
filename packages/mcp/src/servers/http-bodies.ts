import { ReadableStream } from 'node:stream/web'
import { asBuffer } from '@oda/util/internal'
import { type FetchLike, isJsonContentType, type RequestId } from '@modelcontextprotocol/client'
import { createParser } from 'eventsource-parser'
import { outlineOf } from '../messages/outline.js'
import { type Inbox, MESSAGE_BYTES, TOO_LONG } from './link.js'

/** The SDK's transport gets an answer with this id in place of each real one, so that it does not resume the stream. */
export const STAND_IN_ID = 'oda/stand-in'
const STAND_IN = JSON.stringify({ jsonrpc: '2.0', id: STAND_IN_ID, result: {} })

/**
 * A `fetch` for the SDK's transport, which keeps sessions and resumes streams. The messages in each response go to
 * `inbox` as bytes, within the size limit. `lose` is called for one past the limit that belongs to no known request.
 */
export function fetchInto(inbox: Inbox, send: FetchLike, lose: (cause: string) => void): FetchLike {
  return async (url, init) => {
    const response = await send(url, init)
    const sent = outlineOf(typeof init?.body === 'string' ? init.body : '')
    const request = sent.kind === 'request' ? sent.id : undefined
    if (response.status === 202 && request !== undefined) inbox.postpone(request)
    if (!response.body) return response
    const tooLong = (): void => (request === undefined ? lose(TOO_LONG) : inbox.fail(request, TOO_LONG))
    const isStream = init?.method === 'GET' || isEventStream(response)
    const pieces =
      response.ok && isStream
        ? readEvents(response.body, inbox, request, tooLong)
        : readWhole(response, inbox, request, tooLong)
    // Nothing is read until the SDK asks, and by then it has taken the session's id from the headers.
    return new Response(ReadableStream.from(pieces), response)
  }
}

export function isEventStream({ headers }: Response): boolean {
  return /^\s*text\/event-stream/i.test(headers.get('content-type') ?? '')
}

async function* readWhole(
  response: Response,
  inbox: Inbox,
  request: RequestId | undefined,
  tooLong: () => void,
): AsyncGenerator<Buffer> {
  const bytes = await readBody(response)
  const isAnswer =
    response.ok && response.status !== 202 && isJsonContentType(response.headers.get('content-type'))
  if (!bytes) tooLong()
  else if (request !== undefined && isAnswer) inbox.receiveWhole(bytes, request)
  else if (request !== undefined) inbox.receiveFailure(bytes, request)
  yield bytes && !isAnswer ? bytes : Buffer.from(STAND_IN)
}

/** A response's body, or `undefined` if it is past the limit. The rest of a longer one is not fetched. */
export async function readBody({ body }: Response): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = []
  let bytes = 0
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    bytes += chunk.length
    if (bytes > MESSAGE_BYTES) return undefined
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/** Yields the stream with its ids and retry times but without its data. Latin-1 carries each byte through unchanged. */
export async function* readEvents(
  body: AsyncIterable<Uint8Array>,
  inbox: Inbox,
  request: RequestId | undefined,
  tooLong: () => void,
  onEndpoint?: (address: string) => void,
): AsyncGenerator<Buffer> {
  const passed: string[] = []
  let isTooLong = false
  const receive = (data: string, id?: string): void => {
    isTooLong ||= data.length > MESSAGE_BYTES
    const isAnswer = !isTooLong && inbox.receive(Buffer.from(data, 'latin1'), request)
    passed.push(`${id ? `id: ${id}\n` : ''}data: ${isAnswer ? STAND_IN : ''}\n\n`)
  }
  const parser = createParser({
    maxBufferSize: MESSAGE_BYTES,
    onEvent: ({ event = 'message', data, id }) => {
      if (event === 'endpoint') onEndpoint?.(Buffer.from(data, 'latin1').toString())
      receive(['message', 'error'].includes(event) ? data : '', id)
    },
    onRetry: ms => passed.push(`retry: ${ms}\n`),
    onError({ type, line = '' }) {
      if (type === 'max-buffer-size-exceeded') isTooLong = true
      else receive(line)
    },
  })
  for await (const chunk of body) {
    parser.feed(asBuffer(chunk).toString('latin1'))
    if (isTooLong) break
    if (passed.length > 0) yield Buffer.from(passed.splice(0).join(''), 'latin1')
  }
  if (!isTooLong) return
  tooLong()
  yield Buffer.from(`data: ${STAND_IN}\n\n`)
}
