import type { CallRecord, ChatEvent } from '@oda/protocol'
import { printableLine } from './printable.js'
import { style } from './style.js'

/** Past this many calls only the count goes on, so that the terminal never slows a run. */
const MOST_LINES = 200
const REDRAW_MS = 80
const CLEAR_LINE = '\r\u001b[2K'

const MARKS = {
  running: ['dim', '…'],
  done: ['green', '✓'],
  failed: ['red', '✗'],
  aborted: ['yellow', '■'],
} as const

/** Shows a run on a terminal as it happens: its title, a line for each ended call, and the calls under way. */
export class Progress {
  readonly #running = new Map<string, CallRecord>()
  #ended = 0
  #redraw: NodeJS.Timeout | undefined
  /** Lines that wait while a prompt has the terminal. */
  #held: string[] | undefined

  constructor(private readonly out: NodeJS.WriteStream) {}

  show(event: ChatEvent): void {
    if (event.type === 'run-started') {
      const title = printableLine(event.title, this.#width - event.mode.length - 5)
      this.#print(`${style('bold', `▸ ${title}`)} ${style('dim', `(${event.mode})`)}`)
    } else if (event.type === 'run-ended') {
      if (this.#ended > MOST_LINES) this.#print(style('dim', `  and ${this.#ended - MOST_LINES} more calls`))
      this.#clearStatus()
    } else if (event.type === 'call-started' && event.call.runId) {
      this.#running.set(event.call.callId, event.call)
      this.#scheduleStatus()
    } else if (event.type === 'call-ended' && this.#running.delete(event.call.callId)) {
      if (++this.#ended <= MOST_LINES) this.#print(this.#line(event.call))
      this.#scheduleStatus()
    }
  }

  /** Leaves the terminal to `prompt` until it settles. */
  async pausedFor<T>(prompt: () => Promise<T>): Promise<T> {
    this.#clearStatus()
    const held: string[] = []
    this.#held = held
    try {
      return await prompt()
    } finally {
      this.#held = undefined
      for (const line of held) this.#print(line)
      if (this.#running.size > 0) this.#scheduleStatus()
    }
  }

  get #width(): number {
    return Math.max(this.out.columns || 80, 40) - 1
  }

  #line({ name, args, state, durationMs, text }: CallRecord, note = ''): string {
    const [colour, mark] = MARKS[state]
    const tail = durationMs === undefined ? note : ` ${Math.round(durationMs)} ms`
    const call = printableLine(`${name} ${JSON.stringify(args)}`, this.#width - tail.length - 4)
    const error =
      state === 'failed' && text ? `\n    ${style('red', printableLine(text, this.#width - 4))}` : ''
    return `  ${style(colour, mark)} ${call}${style('dim', tail)}${error}`
  }

  #print(line: string): void {
    if (this.#held) this.#held.push(line)
    else this.out.write(`${CLEAR_LINE}${line}\n`)
  }

  #scheduleStatus(): void {
    this.#redraw ??= setTimeout(() => {
      this.#redraw = undefined
      if (this.#held) return
      const [oldest] = this.#running.values()
      const others = this.#running.size > 1 ? ` and ${this.#running.size - 1} more` : ''
      this.out.write(CLEAR_LINE + (oldest ? this.#line(oldest, others) : ''))
    }, REDRAW_MS)
  }

  #clearStatus(): void {
    clearTimeout(this.#redraw)
    this.#redraw = undefined
    if (!this.#held) this.out.write(CLEAR_LINE)
  }
}
