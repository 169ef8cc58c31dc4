import { type Catalog, defaultCatalog, isRefusal, messageOf, Refusal } from '@oda/error-catalog'
import type { Access, Confinement } from '@oda/protocol'
import { Slots } from '@oda/util/internal'
import { type Tell, telling } from '../tell.js'
import { BoundedOutput } from './output.js'
import { prepareSandbox } from './prepare-sandbox.js'
import type { Keep } from './relay.js'
import type { Shell, ShellRequest, ShellResult } from './shell.js'
import { startBash } from './start-bash.js'
import { supervise } from './supervise.js'

export const DEFAULT_TIMEOUT_MS = 120_000
const MAX_TIMEOUT_MS = 600_000
const DEFAULT_OUTPUT_BYTES = 8 * 1024 * 1024
/** The command is one argument, and Linux allows an argument 128 KiB. */
const MAX_COMMAND_BYTES = 120_000
/** Commands of one chat that wait for their turn. */
const MOST_QUEUED = 1000

/** The commands of all chats: 64 at once, and as many again for chats that have none. */
const ofAllChats = new Slots(64, 64)

export interface ShellOptions {
  readonly access: Access
  readonly confinement: Confinement
  readonly catalog?: Catalog
  /** How many commands run at once; the rest wait their turn. Default: 8. */
  readonly concurrency?: number
}

export function createShell(options: ShellOptions): Shell {
  return shellKeeping(undefined, options)
}

/** A shell whose commands leave what they started to `keep`. */
export function shellKeeping(keep: Keep | undefined, options: ShellOptions): Shell {
  const { access, confinement, catalog = defaultCatalog, concurrency = 8 } = options
  const slots = new Slots(concurrency)
  const { chatId } = access
  const inTurn = <T>(signal: AbortSignal | undefined, task: () => Promise<T>): Promise<T> =>
    slots.run(signal, chatId === undefined ? task : () => ofAllChats.run(signal, task, chatId))
  return {
    async run(request) {
      const { maxBytes = DEFAULT_OUTPUT_BYTES, stdoutMaxBytes = maxBytes, signal } = request
      const tell = telling(catalog, request.notice)
      const timeoutMs = timeLimit(request.timeoutMs, catalog, tell)
      assertCommand(request.command, catalog)
      if (chatId !== undefined && slots.isQueueFull(MOST_QUEUED))
        throw new Refusal(catalog, 'BASH_QUEUE_FULL', { limit: MOST_QUEUED })
      tellOfOddVariables(request.env, tell)
      try {
        return await inTurn(signal, async () => {
          const sandbox = await prepareSandbox(confinement, access, catalog)
          signal?.throwIfAborted()
          const child = startBash(sandbox, request, keep)
          const [stdout, stderr] = [new BoundedOutput(stdoutMaxBytes), new BoundedOutput(maxBytes)]
          child.stdout.on('data', (chunk: Buffer) => stdout.add(chunk))
          child.stderr.on('data', (chunk: Buffer) => stderr.add(chunk))
          const { passed, ...outcome } = await supervise(child, { timeoutMs, signal })
          if (passed) {
            const reason = catalog.message('COMMAND_CAP_PASSED', passed)
            if (request.notice) request.notice(reason)
            else stderr.add(Buffer.from(`${reason}\n`))
          }
          return {
            ...outcome,
            timeoutMs,
            stdout: stdout.read(() => tell('COMMAND_OUTPUT_NOT_TEXT', { stream: 'stdout' })),
            stderr: stderr.read(() => tell('COMMAND_OUTPUT_NOT_TEXT', { stream: 'stderr' })),
          }
        })
      } catch (error) {
        if (signal?.aborted) return neverStarted(timeoutMs)
        throw shellFailure(error, catalog)
      }
    },
  }
}

export function timeLimit(asked: number | undefined, catalog: Catalog, tell: Tell): number {
  if (asked !== undefined && !(asked > 0)) throw new Refusal(catalog, 'BASH_INVALID_TIMEOUT', {})
  if (asked !== undefined && asked > MAX_TIMEOUT_MS)
    tell('COMMAND_TIMEOUT_CAPPED', { asked, limit: MAX_TIMEOUT_MS })
  return Math.min(asked ?? DEFAULT_TIMEOUT_MS, MAX_TIMEOUT_MS)
}

export function assertCommand(command: string, catalog: Catalog): void {
  if (command.includes('\0') || Buffer.byteLength(command) > MAX_COMMAND_BYTES) {
    throw new Refusal(catalog, 'BASH_INVALID_COMMAND', { limit: MAX_COMMAND_BYTES })
  }
}

/** dash, which is `/bin/sh` on Debian and Ubuntu, passes on only the variables that a script could name. */
export function tellOfOddVariables(env: ShellRequest['env'], tell: Tell): void {
  const names = Object.keys(env ?? {}).filter(name => !/^[A-Za-z_]\w*$/.test(name))
  if (names.length > 0) tell('COMMAND_VARIABLES_ODD', { names })
}

export function shellFailure(error: unknown, catalog: Catalog): Refusal {
  if (isRefusal(error)) return error
  return new Refusal(catalog, 'BASH_FAILED', { detail: messageOf(error) }, { cause: error })
}

function neverStarted(timeoutMs: number): ShellResult {
  const nothing = { text: '', truncated: false }
  return {
    exitCode: null,
    signal: null,
    timedOut: false,
    aborted: true,
    timeoutMs,
    stdout: nothing,
    stderr: nothing,
  }
}
