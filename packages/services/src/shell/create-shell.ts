import { type Catalog, defaultCatalog, isRefusal, messageOf, Refusal } from '@oda/error-catalog'
import type { Access, Confinement } from '@oda/protocol'
import { Slots } from '../slots.js'
import type { Shell, ShellResult } from './shell.js'
import { supervise } from './supervise.js'

const DEFAULT_TIMEOUT_MS = 120_000
const MAX_TIMEOUT_MS = 600_000
const DEFAULT_OUTPUT_BYTES = 8 * 1024 * 1024
/** The command is one argument, and Linux allows an argument 128 KiB. */
const MAX_COMMAND_BYTES = 120_000

export interface ShellOptions {
  readonly access: Access
  readonly confinement: Confinement
  readonly catalog?: Catalog
  /** How many commands run at once; the rest wait their turn. Default: 8. */
  readonly concurrency?: number
}

export function createShell({
  access,
  confinement,
  catalog = defaultCatalog,
  concurrency = 8,
}: ShellOptions): Shell {
  const slots = new Slots(concurrency)
  return {
    async run({ command, timeoutMs: asked = DEFAULT_TIMEOUT_MS, maxBytes = DEFAULT_OUTPUT_BYTES, signal }) {
      if (!(asked > 0)) throw new Refusal(catalog, 'BASH_INVALID_TIMEOUT', {})
      if (command.includes('\0') || Buffer.byteLength(command) > MAX_COMMAND_BYTES) {
        throw new Refusal(catalog, 'BASH_INVALID_COMMAND', { limit: MAX_COMMAND_BYTES })
      }
      const timeoutMs = Math.min(asked, MAX_TIMEOUT_MS)
      try {
        return await slots.run(signal, async () => {
          const sandbox = await confinement.prepare(access)
          signal?.throwIfAborted()
          // The user's start-up files would bring their variables back.
          const child = sandbox.start({ argv: ['bash', '--noprofile', '--norc', '-c', '--', command] })
          return supervise(child, { timeoutMs, maxBytes, signal })
        })
      } catch (error) {
        if (signal?.aborted) return neverStarted(timeoutMs)
        if (isRefusal(error)) throw error
        throw new Refusal(catalog, 'BASH_FAILED', { detail: messageOf(error) }, { cause: error })
      }
    },
  }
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
