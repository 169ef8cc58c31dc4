import type { HostFrame } from '../wire/frames.js'
import { PROTOCOL_VERSION } from '../wire/framing.js'
import { BindingGlobal } from './binding-proxy.js'
import { Calls, ToolCallError } from './calls.js'
import { Channel } from './channel.js'
import { consoleMethods, replaceStandardStreams } from './console.js'
import { evaluateProgram } from './evaluate.js'
import { Compiler } from './files/compiler.js'
import type { WorkspaceFiles } from './files/workspace-files.js'
import { Printer } from './printer.js'
import { useSandboxProxy } from './proxy.js'
import { Stdout } from './stdout.js'
import { describeThrown } from './thrown.js'
import { encodeReturned, type LastFrame } from './values.js'
import { watchDenials } from './watch-denials.js'
import { watchOutput } from './watch-output.js'

// Taken before the program runs, since it may replace any of them.
const { parse } = JSON
const { queueMicrotask, setImmediate } = globalThis

/** Prepares this process for a program, and runs the one that the host sends. */
export function serve(): void {
  const stdout = new Stdout()
  const printer = new Printer(stdout)
  // A frame may lead the host to end the run, so what was printed before it leaves first.
  const channel = new Channel(receive, () => stdout.flush())
  const calls = new Calls((head, body) => channel.sendSoon(head, body))
  const compiler = new Compiler(channel)
  const globals = new Map<string, BindingGlobal>()
  let files: WorkspaceFiles | undefined
  /** Writing a part takes in frames, and an answer must not wake a program that has returned. */
  let isReturning = false

  function receive(frame: HostFrame, body: Buffer): void {
    if (frame.type === 'result' || frame.type === 'error')
      return isReturning ? undefined : calls.answer(frame, body)
    if (frame.type === 'paths') return globalNamed(frame.global).setPaths(body.toString())
    if (frame.type !== 'start') return compiler.answer(frame, body)
    const code = parse(body.toString()) as string
    queueMicrotask(() => void run(code, frame))
  }

  function globalNamed(name: string): BindingGlobal {
    const global = globals.get(name) ?? new BindingGlobal(path => calls.callerOf(name, path))
    globals.set(name, global)
    return global
  }

  async function run(
    code: string,
    { valueBytes, parts }: Extract<HostFrame, { type: 'start' }>,
  ): Promise<void> {
    channel.send({ type: 'started', version: PROTOCOL_VERSION })
    const scope: Record<string, unknown> = { console, ToolCallError }
    for (const [name, global] of globals) scope[name] = global.proxy
    try {
      const value = await evaluateProgram(code, scope, compiler, made => (files = made))
      const last = encodeReturned(value, valueBytes, parts && sendPart)
      // Node reports a rejection that the program left unhandled only once this tick is over.
      setImmediate(() => finish(last))
    } catch (thrown) {
      fail(thrown)
    }
  }

  function sendPart(part: string): void {
    isReturning = true
    channel.send({ type: 'part' }, part)
  }

  function fail(thrown: unknown): never {
    const frame = describeThrown(thrown)
    if (frame.type === 'threw') files?.showSources(frame.stack)
    finish({ frame })
  }

  function finish({ frame, body }: LastFrame): never {
    channel.send(frame, body)
    return channel.idle()
  }

  function flush(): void {
    stdout.flush()
    channel.flush()
  }

  Object.assign(console, consoleMethods(printer))
  replaceStandardStreams(printer)
  watchOutput({
    flush,
    barrier() {
      flush()
      printer.barrier()
    },
  })
  useSandboxProxy()
  watchDenials(frame => channel.send(frame))
  process.on('uncaughtException', fail).on('unhandledRejection', fail)
}
