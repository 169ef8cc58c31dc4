import childProcess, { type ChildProcess, type SpawnOptions } from 'node:child_process'
import { errorMonitor } from 'node:events'
import { resolve } from 'node:path'
import {
  type CommandReport,
  type Denials,
  denialsOfCommand,
  denialsOfError,
  isHiddenFromThisProcess,
  MOST_SUSPECT_LINES,
  SuspectLines,
} from '@oda/confinement/internal'
import type { ChildFrame } from '../wire/frames.js'
import { shorten } from '../wire/shorten.js'
import { wrap } from './wrap.js'

/** How much is searched of one piece of a command's output. A command explains its failure at the end. */
const SEARCHED_LENGTH = 64 * 1024
const COMMAND_LENGTH = 16_000
/** A few errors with each code are enough to name a fix. */
const SENT_OF_A_KIND = 3

type Send = (frame: ChildFrame) => void
type Judge = (report: CommandReport) => void

/** Tells the host of the errors that the sandbox may have caused, caught or not. None of this is enforcement. */
export function watchDenials(send: Send): void {
  const around = { workspace: process.cwd(), isHidden: isHiddenFromThisProcess }
  const sent = new Map<string, number>()
  let isJudging = false

  function isWanted(kind: string): boolean {
    const count = (sent.get(kind) ?? 0) + 1
    sent.set(kind, count)
    return count <= SENT_OF_A_KIND
  }

  /** Judging looks at files, and the errors that it meets there are not the program's. */
  function report(judge: () => Denials): void {
    if (isJudging) return
    isJudging = true
    try {
      const { files, sockets } = judge()
      for (const { code, path } of files) {
        if (isWanted(code))
          send({ type: 'denied', code, ...(path && { path: shorten(path, COMMAND_LENGTH) }) })
      }
      for (const socket of sockets) if (isWanted(socket.fault)) send({ type: 'unreached', ...socket })
    } catch {
      // The program removed its own folder, or replaced something of Node's. Its own error must reach it unchanged.
    } finally {
      isJudging = false
    }
  }

  watchSystemErrors((error, syscall) => report(() => denialsOfError(String(error.message), syscall, around)))
  const judge: Judge = command => report(() => denialsOfCommand(command, around))
  watchSyncCommands(judge, send)
  watchAsyncCommands(judge, send)
}

/** Node assigns `syscall` to every system error, so one setter sees them all at no other cost. */
function watchSystemErrors(raised: (error: Error, syscall: unknown) => void): void {
  // oxlint-disable-next-line no-extend-native
  Object.defineProperty(Error.prototype, 'syscall', {
    configurable: true,
    set(this: Error, value: unknown) {
      Object.defineProperty(this, 'syscall', { value, writable: true, enumerable: true, configurable: true })
      raised(this, value)
    },
  })
  // A thread has an `Error` of its own, and only the error that ends it comes here.
  process.on('worker', worker =>
    worker.on(errorMonitor, (error: unknown) => {
      if (error instanceof Error && Object.hasOwn(error, 'syscall'))
        raised(error, Reflect.get(error, 'syscall'))
    }),
  )
}

function watchSyncCommands(judge: Judge, send: Send): void {
  for (const name of ['spawnSync', 'execSync', 'execFileSync']) {
    wrap(childProcess, name, (proceed, [file, ...rest]) => {
      const options = rest.find(each => typeof each === 'object' && each !== null && !Array.isArray(each))
      const command = watchCommand([file, rest.find(Array.isArray)].flat(), options ?? {}, judge, send)
      // After a success, the last two return only stdout. They pass stderr on to ours.
      const restore = wrap(process.stderr, 'write', (write, [chunk]) => {
        command.wrote('stderr', chunk)
        return write()
      })
      const ended = (result: unknown, failed: boolean): void => {
        const { stdout = result, stderr, status } = Object(result) as Record<string, unknown>
        command.wrote('stdout', stdout)
        command.wrote('stderr', stderr)
        if (failed || Boolean(status)) command.failed()
      }
      try {
        const result = proceed()
        ended(result, false)
        return result
      } catch (error) {
        ended(error, true)
        throw error
      } finally {
        restore()
      }
    })
  }
}

function watchAsyncCommands(judge: Judge, send: Send): void {
  wrap(childProcess.ChildProcess.prototype, 'spawn', (proceed, [given], self) => {
    const child = self as ChildProcess
    const options = Object(given) as SpawnOptions & { args?: unknown[] }
    const command = watchCommand(options.args ?? [], options, judge, send)
    const result = proceed()
    child.once('exit', status => status && command.failed())
    for (const name of ['stdout', 'stderr'] as const) {
      // A `data` listener would start the flow before the program is ready to read.
      wrap(child[name] ?? {}, 'push', (push, [chunk]) => {
        command.wrote(name, chunk)
        return push()
      })
    }
    return result
  })
}

interface WatchedCommand {
  wrote(stream: 'stdout' | 'stderr', output: unknown): void
  failed(): void
}

function watchCommand(
  words: unknown[],
  { cwd, stdio }: SpawnOptions,
  judge: Judge,
  send: Send,
): WatchedCommand {
  const line = shorten(words.filter(word => typeof word === 'string').join(' '), COMMAND_LENGTH)
  const command = { line, cwd: folderOf(cwd), failed: false }
  const inherits = Array.isArray(stdio) ? stdio.slice(1, 3).some(isInherited) : stdio === 'inherit'
  const pickers = { stdout: new SuspectLines(), stderr: new SuspectLines() }
  /** Kept because they may count only once the command has failed. */
  let stdout: string[] = []
  if (inherits) send({ type: 'command', ...command })
  return {
    wrote(stream, output) {
      const lines = pickers[stream].add(searchedPartOf(output))
      if (lines.length === 0) return
      if (stream === 'stdout') stdout = [...stdout, ...lines].slice(-MOST_SUSPECT_LINES)
      judge({ ...command, stdout: [], stderr: [], [stream]: lines })
    },
    failed() {
      command.failed = true
      if (inherits) send({ type: 'command', ...command })
      judge({ ...command, stdout, stderr: [] })
    },
  }
}

function isInherited(target: unknown): boolean {
  return ['inherit', 1, 2, process.stdout, process.stderr].some(each => each === target)
}

function folderOf(cwd: unknown): string {
  try {
    return resolve(typeof cwd === 'string' ? cwd : '.')
  } catch {
    // The current folder has been removed.
    return '.'
  }
}

function searchedPartOf(output: unknown): string {
  if (typeof output === 'string') return output.slice(-SEARCHED_LENGTH)
  return Buffer.isBuffer(output) ? output.subarray(-SEARCHED_LENGTH).toString() : ''
}
