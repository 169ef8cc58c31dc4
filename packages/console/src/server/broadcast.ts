import type { ServerResponse } from 'node:http'
import type { Snapshot } from '../wire.js'

/** Changes within this long go out as one snapshot. */
const GATHER_MS = 60
const RECONNECT_MS = 500

interface Reader {
  /** Returns whether it has room for another snapshot at once. */
  readonly send: (json: string) => boolean
  hasRoom: boolean
  isBehind: boolean
}

export interface Subscription {
  /** The reader has room again. */
  readonly resume: () => void
  readonly end: () => void
}

/** Sends the newest snapshot to each page. One that reads slowly skips snapshots, so nothing queues up for it. */
export class Broadcast {
  readonly #readers = new Set<Reader>()
  #gathering = false

  constructor(private readonly snapshot: () => Snapshot) {}

  subscribe(send: Reader['send']): Subscription {
    const reader = { send, hasRoom: true, isBehind: true }
    this.#readers.add(reader)
    this.#send()
    return {
      resume: () => {
        reader.hasRoom = true
        this.#send()
      },
      end: () => void this.#readers.delete(reader),
    }
  }

  /** Answers a request with a stream of server-sent events. */
  add(response: ServerResponse): void {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(`retry: ${RECONNECT_MS}\n\n`)
    const { resume, end } = this.subscribe(json => response.write(`data: ${json}\n\n`))
    response.on('drain', resume).on('close', end)
  }

  changed(): void {
    if (this.#gathering) return
    this.#gathering = true
    setTimeout(() => {
      this.#gathering = false
      for (const reader of this.#readers) reader.isBehind = true
      this.#send()
    }, GATHER_MS).unref()
  }

  #send(): void {
    let json: string | undefined
    for (const reader of this.#readers) {
      if (!reader.isBehind || !reader.hasRoom) continue
      json ??= JSON.stringify(this.snapshot())
      reader.isBehind = false
      reader.hasRoom = reader.send(json)
    }
  }
}
