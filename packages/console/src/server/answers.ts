import { messageOf } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import type { CallAnswer } from '../wire.js'

/** How long answers are kept for a page that does not come for them. */
const KEPT_MS = 60_000

interface Box {
  readonly answers: CallAnswer[]
  unanswered: number
  wake?: () => void
  expiry?: NodeJS.Timeout
}

/** The answers to each page's `host.call`s. A page waits for all of them on one connection, since a browser opens only six. */
export class Answers {
  readonly #boxes = new Map<string, Box>()

  expect(pageId: string, id: number, call: Promise<Json>): void {
    const box = this.#boxes.get(pageId) ?? { answers: [], unanswered: 0 }
    this.#boxes.set(pageId, box)
    box.unanswered++
    const put = (answer: CallAnswer): void => {
      box.unanswered--
      box.answers.push(answer)
      box.expiry ??= setTimeout(() => this.#take(pageId, box), KEPT_MS).unref()
      box.wake?.()
    }
    call.then(
      value => put({ id, value }),
      (error: unknown) => put({ id, value: null, error: messageOf(error) }),
    )
  }

  /** Waits until there is one. None means that no call of the page's is under way. */
  async collect(pageId: string): Promise<CallAnswer[]> {
    const box = this.#boxes.get(pageId)
    if (!box) return []
    if (box.answers.length === 0) await new Promise<void>(wake => (box.wake = wake))
    return this.#take(pageId, box)
  }

  #take(pageId: string, box: Box): CallAnswer[] {
    clearTimeout(box.expiry)
    delete box.expiry
    if (box.unanswered === 0) this.#boxes.delete(pageId)
    return box.answers.splice(0)
  }
}
