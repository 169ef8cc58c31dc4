import { readSync, writeSync } from 'node:fs'
import { Socket } from 'node:net'
import { FrameReader, weigh } from '@oda/code-runner/internal'
import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import { errorFromWire } from '../wire/errors.js'
import type { FromChild, FromHost, Head, WireError } from '../wire/frames.js'
import { type Answer, type Body, Peer, parseBody } from '../wire/peer.js'
import { FROM_HOST, TO_HOST } from '../wire/start.js'
import { Links } from '../wire/streams.js'

/** The host parses a frame in one go, and must not stall over it. The weight is about that of 100,000 table rows. */
const MOST_MIB = 32
const MOST_WEIGHT = 2_000_000
/** No byte weighs more than a bracket. */
const SURELY_LIGHT_BYTES = MOST_WEIGHT / 4

const leave = (): never => process.exit(1)

/** Waits while the host is behind, which slows a half that floods it. */
function write(frame: Buffer): void {
  try {
    for (let at = 0; at < frame.length; ) at += writeSync(TO_HOST, frame, at)
  } catch {
    leave()
  }
}

/** The child's end of the conversation. The process lives no longer than the host keeps it open. */
export class Line extends Peer<FromChild, FromHost> {
  readonly links = new Links(this)
  readonly catalog: Catalog
  readonly #inbox = Buffer.allocUnsafe(64 * 1024)
  readonly #answers: FrameReader
  #answer: { readonly head: Head; readonly body: unknown } | undefined

  constructor(asksForWords: boolean) {
    super({
      write,
      assertFits: body => {
        const isHeavy = (): boolean =>
          body.length > SURELY_LIGHT_BYTES && weigh(body, MOST_WEIGHT) > MOST_WEIGHT
        if (body.length > MOST_MIB * 1024 * 1024 || isHeavy())
          throw new Refusal(this.catalog, 'HALVES_VALUE_TOO_LARGE', { mib: MOST_MIB })
      },
      readBody: (_name, body) => body,
      readAnswer: (_name, answer) => answer,
      readError: error => errorFromWire(error as WireError),
      bytes: (stream, bytes) => this.links.arrived(stream, bytes),
    })
    this.catalog = asksForWords
      ? {
          message: (code, params) => this.askNow('words', { code, params: params as Json }),
          fix: code => this.askNow('words', { code }),
        }
      : defaultCatalog
    this.#answers = new FrameReader({
      frame: (head, body) => (this.#answer = { head: JSON.parse(head) as Head, body: parseBody(body) }),
      oversized: leave,
    })
    const frames = new FrameReader({
      frame: (head, body) => this.receive(JSON.parse(head) as Head, body),
      oversized: leave,
    })
    new Socket({ fd: FROM_HOST })
      .on('data', (chunk: Buffer) => frames.push(chunk))
      .on('error', leave)
      .on('end', leave)
  }

  /** Blocks until the host has answered. */
  askNow<Name extends keyof FromChild>(name: Name, body: Body<FromChild[Name]>): Answer<FromChild[Name]> {
    const id = this.nextId()
    this.send(this.frame({ type: 'ask', name, id, blocks: true }, body))
    for (;;) {
      const answer = this.#answer
      // An earlier answer is still to be read if the half that waited for it was aborted.
      if (answer && 'id' in answer.head && answer.head.id === id) {
        this.#answer = undefined
        if (answer.head.type === 'error') throw errorFromWire(answer.body as WireError)
        return answer.body as Answer<FromChild[Name]>
      }
      const length = readSync(TO_HOST, this.#inbox) || leave()
      this.#answers.push(this.#inbox.subarray(0, length))
    }
  }
}
