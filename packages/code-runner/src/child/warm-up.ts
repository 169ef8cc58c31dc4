import { FrameBatch, FrameReader } from '../wire/framing.js'
import { CLOSE_MARK, MARK } from '../wire/marks.js'
import { BindingGlobal } from './binding-proxy.js'
import { writeAll } from './blocking.js'
import { Calls } from './calls.js'
import { consoleMethods } from './console.js'
import { evaluateProgram } from './evaluate.js'
import { Printer } from './printer.js'
import { encodeReturned } from './values.js'

/** V8 compiles a function when it is first called. This calls what most runs need, on objects of its own. */
export function warmUp(): void {
  const batch = new FrameBatch(bytes => reader.push(bytes))
  const calls = new Calls((head, body) => batch.add(head, body))
  const reader = new FrameReader({
    frame: (_, body) => calls.answer({ type: 'result', id: 1 }, body),
    oversized: () => {},
  })
  const sample = { rows: [1, 'a'] }
  const tools = new BindingGlobal(path => calls.callerOf('tools', path)).proxy
  ;(tools as { echo(args: unknown): unknown }).echo(sample)
  batch.flush()
  consoleMethods(new Printer({ write: () => {}, flush: () => {} })).log?.('a', sample)
  encodeReturned(sample, 100)
  void evaluateProgram("return ['', async () => 1]", { tools })
  // A mark that closes nothing prints nothing.
  writeAll(1, Buffer.from(MARK + CLOSE_MARK))
}
