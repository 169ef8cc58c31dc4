import type { ChildFrame } from '../wire/frames.js'
import { FrameBatch, FrameReader } from '../wire/framing.js'
import { CLOSE_MARK, MARK } from '../wire/marks.js'
import { BindingGlobal } from './binding-proxy.js'
import { writeAll } from './blocking.js'
import { Calls } from './calls.js'
import { consoleMethods } from './console.js'
import { evaluateProgram } from './evaluate.js'
import { Printer } from './printer.js'
import { encodeReturned } from './values.js'

/** A spare that has waited this long is not part of a burst of runs, which would need the processor more. */
const IDLE_MS = 40
/** Enough calls for V8 to optimise them, in rounds so short that a program that arrives meanwhile hardly waits. */
const ROUNDS = 40
const CALLS_A_ROUND = 100

const samples = [
  { rows: [1, 'a'] },
  { id: 1.5, name: 'é', done: false },
  { path: 'a', options: { limit: null } },
]

/** V8 compiles a function when it is first called, and well once it has been called often. This uses objects of its own. */
export function warmUp(isSpare: () => boolean): void {
  const batch = new FrameBatch(bytes => reader.push(bytes))
  const calls = new Calls((head, body) => batch.add(head, body))
  const reader = new FrameReader({
    frame(head, body) {
      const frame = JSON.parse(head) as ChildFrame
      if (frame.type === 'call') calls.answer({ type: 'result', id: frame.id }, body)
    },
    oversized: () => {},
  })
  const tools = new BindingGlobal(path => calls.callerOf('tools', path)).proxy as {
    echo(args: unknown): unknown
  }

  function rehearse(count: number, roundsLeft: number, pauseMs: number): void {
    for (let n = 0; n < count; n++) tools.echo(samples[n % samples.length])
    batch.flush()
    if (roundsLeft > 0) setTimeout(() => isSpare() && rehearse(CALLS_A_ROUND, roundsLeft - 1, 0), pauseMs)
  }

  rehearse(1, ROUNDS, IDLE_MS)
  consoleMethods(new Printer({ write: () => {}, flush: () => {} })).log?.('a', samples[0])
  encodeReturned(samples[0], 100)
  void evaluateProgram("return ['', async () => 1]", { tools })
  // A mark that closes nothing prints nothing.
  writeAll(1, Buffer.from(MARK + CLOSE_MARK))
}
