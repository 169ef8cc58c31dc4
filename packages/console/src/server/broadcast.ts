import type { ServerResponse } from 'node:http'
import type { Snapshot } from '../wire.js'

/** Changes within this long go out as one snapshot. */
const GATHER_MS = 60
const RECONNECT_MS = 500

/** Sends the newest snapshot to each page. One that reads slowly skips snapshots, so nothing queues up for it. */
export class Broadcast {
  /** Each open page, and whether it lacks the newest snapshot. */
  readonly #pages = new Map<ServerResponse, { behind: boolean }>()
  #gathering = false

  constructor(private readonly snapshot: () => Snapshot) {}

  add(response: ServerResponse): void {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(`retry: ${RECONNECT_MS}\n\n`)
    this.#pages.set(response, { behind: true })
    response.on('close', () => this.#pages.delete(response)).on('drain', () => this.#send())
    this.#send()
  }

  changed(): void {
    if (this.#gathering) return
    this.#gathering = true
    setTimeout(() => {
      this.#gathering = false
      for (const page of this.#pages.values()) page.behind = true
      this.#send()
    }, GATHER_MS).unref()
  }

  #send(): void {
    let message: string | undefined
    for (const [response, page] of this.#pages) {
      if (!page.behind || response.writableNeedDrain) continue
      message ??= `data: ${JSON.stringify(this.snapshot())}\n\n`
      page.behind = false
      response.write(message)
    }
  }
}
