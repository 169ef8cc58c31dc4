import { existsSync } from 'node:fs'
import { Readable, Writable } from 'node:stream'
import { isRefusal, Refusal } from '@oda/error-catalog'
import type { Access, Command, ConfinedProcess, Sandbox } from '@oda/protocol'
import { onAbort } from '@oda/util/internal'
import { drained } from '../shell/drained.js'
import { startRelayed } from '../shell/relay.js'
import { checked, OUTPUT_BYTES, signalSchema } from './arguments.js'
import { findExecutable } from './executable.js'
import { ignorable } from './ignorable.js'
import { ending } from './spawn-ending.js'
import { type Collected, collect, logLines } from './spawn-output.js'
import type { SpawnSpec } from './subprocess-arguments.js'
import type { WorkContext } from './work.js'

const GRACE_MS = 3000
/** A stop waits no longer than this for a process to heed SIGTERM, whatever its `graceMs`. */
const STOP_GRACE_MS = 500
const DETACHES = /\b(?:setsid|nohup)\b/
const COLLECTED = { maxBytes: OUTPUT_BYTES }

/** Starts a program and gives the handle that a half sees. Whatever keeps it from starting rejects `done`. */
export function spawn(
  sandbox: Sandbox,
  spec: SpawnSpec,
  { access, work, scope, catalog, tell, keep }: WorkContext & { readonly access: Access },
): object {
  const { stdin = 'ignore', stdout = COLLECTED, stderr = COLLECTED } = spec.stdio ?? {}
  const { argv, cwd, env, graceMs = GRACE_MS } = spec
  const [command] = argv
  const failed = (detail: string): Refusal => new Refusal(catalog, 'SUBPROCESS_FAILED', { command, detail })
  if (spec.signal?.aborted) throw failed('its signal had already aborted.')

  // Only one that asks for it pays for a relay, which takes five processes and reports signal n as the status 128+n.
  const start = (program: Command): ConfinedProcess =>
    argv.some(word => DETACHES.test(word)) ? startRelayed(sandbox, program, keep) : sandbox.start(program)
  // A shell starts the program, and would tell of a missing one only by an exit code that any program may use.
  const child =
    findExecutable(access, command, cwd, env?.PATH) === undefined && existsSync(cwd)
      ? neverStarted(new Refusal(catalog, 'SUBPROCESS_NOT_FOUND', { command }))
      : start({ argv, cwd, env, toolchain: true, stdin: stdin === 'ignore' ? 'ignore' : 'pipe' })
  if (typeof stdin === 'object') child.stdin?.end(stdin.data)

  const collected: { stdout?: Collected; stderr?: Collected } = {}
  const readHere: Readable[] = []
  for (const [name, form] of [
    ['stdout', stdout],
    ['stderr', stderr],
  ] as const) {
    const stream = child[name]
    if (form === 'pipe') continue
    readHere.push(stream)
    if (form === 'ignore') stream.resume()
    else if (form === 'inherit')
      logLines(stream, line => scope.log(name === 'stdout' ? 'info' : 'warn', line))
    else
      collected[name] = collect(stream, form.maxBytes, catalog, () =>
        tell('COMMAND_OUTPUT_NOT_TEXT', { stream: name }),
      )
  }

  const { terminate, ended } = ending(child, scope)
  const exit = work.run('subprocess.spawn', spec.signal, async stop => {
    onAbort(stop, () => terminate(graceMs))
    const result = await ended
    if (result.passed) tell('COMMAND_CAP_PASSED', result.passed)
    // Whoever is listening to a pipe has all of it by the time `done` resolves.
    await drained([child.stdout, child.stderr].filter(isBeingRead))
    for (const stream of [child.stdin, ...readHere]) stream?.destroy()
    return result
  })
  // A piped output stays readable after the exit, until the half has read it or stops.
  const closed = [child.stdout, child.stderr].map(
    stream => new Promise(resolve => stream.once('close', resolve)),
  )
  void work.run('subprocess.spawn', undefined, stop => {
    onAbort(stop, () => {
      terminate(STOP_GRACE_MS)
      void exit.then(() => [child.stdout, child.stderr].forEach(stream => stream.destroy()))
    })
    return Promise.all([exit, ...closed])
  })

  return {
    pid: child.pid ?? -1,
    stdin: stdin === 'pipe' ? child.stdin : undefined,
    stdout: stdout === 'pipe' ? child.stdout : undefined,
    stderr: stderr === 'pipe' ? child.stderr : undefined,
    collected,
    done: ignorable(
      exit.then(({ exitCode, signal, error }) => {
        if (error) throw isRefusal(error) ? error : failed(error.message)
        return { exitCode, signal }
      }),
    ),
    terminate: () => terminate(graceMs),
    waitForExit: async (signal?: unknown) =>
      unlessAborted(exit, checked(catalog, 'waitForExit', signalSchema, signal)),
  }
}

function isBeingRead(stream: Readable): boolean {
  return stream.readableFlowing === true || stream.listenerCount('readable') > 0
}

function unlessAborted(exit: Promise<unknown>, signal: AbortSignal | undefined): Promise<boolean> {
  return new Promise(resolve => {
    const stopListening = onAbort(signal, () => resolve(false))
    void exit.then(() => {
      stopListening()
      resolve(true)
    })
  })
}

function neverStarted(error: Error): ConfinedProcess {
  return {
    pid: undefined,
    stdin: new Writable({ write: (_chunk, _encoding, done) => done() }).on('error', () => {}),
    stdout: Readable.from([], { objectMode: false }),
    stderr: Readable.from([], { objectMode: false }),
    channel: undefined,
    exited: Promise.resolve({ exitCode: null, signal: null, error }),
    terminate() {},
    end: () => Promise.resolve(),
    keepHostAlive() {},
  }
}
