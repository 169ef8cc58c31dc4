import type { Readable } from 'node:stream'
import { messageOf } from '@oda/error-catalog'
import type { ConfinedProcess } from '@oda/protocol'
import { BoundedOutput } from './output.js'
import type { ShellResult } from './shell.js'

/** How long to wait for the output to end after the kill. Only a process that escaped it can make that run out. */
const DRAIN_MS = 1000

export interface Bounds {
  readonly timeoutMs: number
  readonly maxBytes: number
  readonly signal: AbortSignal | undefined
}

type Ending = 'exited' | 'timedOut' | 'aborted'

/** Sees a process to its end and collects its output. Rejects only with the error that kept it from starting. */
export async function supervise(child: ConfinedProcess, bounds: Bounds): Promise<ShellResult> {
  const stdout = collect(child.stdout, bounds.maxBytes)
  const stderr = collect(child.stderr, bounds.maxBytes)
  const ending = await firstEnding(child, bounds)
  const cleanupError = await child.end().then(() => undefined, messageOf)
  await atMost(DRAIN_MS, Promise.all([stdout.closed, stderr.closed]))
  child.stdout.destroy()
  child.stderr.destroy()

  const exit = ending === 'exited' ? await child.exited : { exitCode: null, signal: 'SIGKILL' as const }
  if ('error' in exit && exit.error) throw exit.error
  return {
    exitCode: exit.exitCode,
    signal: exit.signal,
    timedOut: ending === 'timedOut',
    aborted: ending === 'aborted',
    timeoutMs: bounds.timeoutMs,
    stdout: stdout.output.read(),
    stderr: stderr.output.read(),
    ...(cleanupError === undefined ? {} : { cleanupError }),
  }
}

function collect(stream: Readable, maxBytes: number): { output: BoundedOutput; closed: Promise<void> } {
  const output = new BoundedOutput(maxBytes)
  stream.on('data', (chunk: Buffer) => output.add(chunk))
  return { output, closed: new Promise(resolve => stream.once('end', resolve).once('close', resolve)) }
}

function firstEnding(child: ConfinedProcess, { timeoutMs, signal }: Bounds): Promise<Ending> {
  return new Promise(resolve => {
    const finish = (ending: Ending): void => {
      clearTimeout(deadline)
      signal?.removeEventListener('abort', abort)
      resolve(ending)
    }
    const abort = (): void => finish('aborted')
    const deadline = setTimeout(finish, timeoutMs, 'timedOut')
    signal?.addEventListener('abort', abort)
    void child.exited.then(() => finish('exited'))
  })
}

function atMost(ms: number, wait: Promise<unknown>): Promise<void> {
  return new Promise(resolve => {
    // Timers run before I/O, so a host that was busy gets one more turn to read what is already there.
    const timer = setTimeout(() => setImmediate(resolve), ms)
    void wait.then(() => {
      clearTimeout(timer)
      resolve()
    })
  })
}
