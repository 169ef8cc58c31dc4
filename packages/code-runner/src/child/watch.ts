import childProcess, { type ChildProcess } from 'node:child_process'
import fs from 'node:fs'
import { type DenialCode, denialCodes, reportsDenial } from '../wire/denials.js'

/** A command explains its failure at the end of what it writes. */
const SEARCHED_LENGTH = 8192

export interface Watcher {
  /** Something is about to write to descriptors 1 and 2 directly, or just has. */
  barrier(): void
  /** The process may be about to end. */
  flush(): void
  denied(code: DenialCode): void
}

type AnyFunction = (...args: unknown[]) => unknown
type Around = (proceed: () => unknown, args: unknown[], self: unknown) => unknown

/** Observes the few parts of Node that bear on the order of output, or on denials. None of it is enforcement. */
export function watchNode(watcher: Watcher): void {
  watchFileErrors(watcher)
  watchCommands(watcher)
  for (const name of ['writeSync', 'writevSync', 'writeFileSync', 'appendFileSync']) {
    wrap(fs, name, (proceed, [target]) => {
      if (target === 1) watcher.flush()
      return target === 2 ? betweenBarriers(watcher, proceed) : proceed()
    })
  }
  for (const name of ['kill', 'abort', 'reallyExit']) {
    wrap(process, name, proceed => {
      watcher.flush()
      return proceed()
    })
  }
}

/** Node assigns `syscall` to every system error, so one setter sees them all, caught or not, at no other cost. */
function watchFileErrors(watcher: Watcher): void {
  // oxlint-disable-next-line no-extend-native
  Object.defineProperty(Error.prototype, 'syscall', {
    configurable: true,
    set(this: Error, value: unknown) {
      Object.defineProperty(this, 'syscall', { value, writable: true, enumerable: true, configurable: true })
      const message = String(this.message)
      const code = denialCodes.find(candidate => message.startsWith(`${candidate}: `))
      if (code && value !== 'access' && !isUnreadableAnyway(message)) watcher.denied(code)
    },
  })
}

/** Whether the permissions of the file that `message` names are reason enough for the error. */
function isUnreadableAnyway(message: string): boolean {
  const path = /^EACCES: [^']*'(.*)'$/.exec(message)?.[1]
  if (path === undefined) return false
  try {
    fs.accessSync(path, fs.constants.R_OK)
    return false
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EACCES'
  }
}

function watchCommands(watcher: Watcher): void {
  function search(output: unknown): void {
    if (typeof output !== 'string' && !Buffer.isBuffer(output)) return
    const end =
      typeof output === 'string' ? output.slice(-SEARCHED_LENGTH) : output.subarray(-SEARCHED_LENGTH)
    for (const code of denialCodes) if (reportsDenial(end.toString(), code)) watcher.denied(code)
  }
  const searchResult = (result: unknown): void => search((result as { stderr?: unknown } | null)?.stderr)

  for (const name of ['spawnSync', 'execSync', 'execFileSync']) {
    wrap(childProcess, name, proceed => {
      try {
        const result = betweenBarriers(watcher, proceed)
        searchResult(result)
        return result
      } catch (error) {
        searchResult(error)
        throw error
      }
    })
  }
  wrap(childProcess.ChildProcess.prototype, 'spawn', (proceed, _, self) => {
    const command = self as ChildProcess
    watcher.barrier()
    const result = proceed()
    command.once('exit', () => watcher.barrier())
    // A `data` listener would start the flow before the program is ready to read.
    if (command.stderr) {
      wrap(command.stderr, 'push', (push, [chunk]) => {
        search(chunk)
        return push()
      })
    }
    return result
  })
}

function betweenBarriers(watcher: Watcher, write: () => unknown): unknown {
  watcher.barrier()
  try {
    return write()
  } finally {
    watcher.barrier()
  }
}

function wrap(owner: object, name: string, around: Around): void {
  const methods = owner as Record<string, AnyFunction>
  const original = methods[name]
  if (!original) return
  methods[name] = function (this: unknown, ...args): unknown {
    return around(() => original.apply(this, args), args, this)
  }
}
