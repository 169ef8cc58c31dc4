import type { Sandbox } from '@oda/protocol'
import { onAbort } from '@oda/util/internal'
import { shellFailure } from '../shell/create-shell.js'
import type { ShellRequest } from '../shell/shell.js'
import { startBash } from '../shell/start-bash.js'
import { supervise } from '../shell/supervise.js'
import { OutputTail } from '../shell/output-tail.js'
import type { WorkContext } from './work.js'

interface State {
  readonly status: 'running' | 'completed' | 'killed'
  readonly exitCode: number | null
  readonly signal: NodeJS.Signals | null
}

export interface BackgroundCommand extends State {
  /** Never rejects. A command that could not start counts as killed, and its output says why. */
  readonly done: Promise<void>
  readonly readOutput: () => { delta: string; lossy: boolean }
  /** Whether there was anything left to kill. */
  readonly kill: () => boolean
}

/** Starts a command that has no time limit: it is how a package keeps a server or a watcher running. */
export function inBackground(
  sandbox: Sandbox,
  request: ShellRequest & { maxBytes: number; stdoutMaxBytes: number },
  { work, scope, catalog, tell, keep }: WorkContext,
): BackgroundCommand {
  const stdout = new OutputTail(request.stdoutMaxBytes, () =>
    tell('COMMAND_OUTPUT_NOT_TEXT', { stream: 'stdout' }),
  )
  const stderr = new OutputTail(request.maxBytes, () => tell('COMMAND_OUTPUT_NOT_TEXT', { stream: 'stderr' }))
  const offsets = { stdout: 0, stderr: 0 }
  const killer = new AbortController()
  const killed: State = { status: 'killed', exitCode: null, signal: null }
  let state: State = { status: 'running', exitCode: null, signal: null }

  async function run(stop: AbortSignal): Promise<State> {
    if (stop.aborted) return killed
    onAbort(stop, () => killer.abort())
    const child = startBash(sandbox, request, keep)
    child.stdout.on('data', (chunk: Buffer) => stdout.add(chunk))
    child.stderr.on('data', (chunk: Buffer) => stderr.add(chunk))
    try {
      const { exitCode, signal, cleanupError, passed } = await supervise(child, {
        timeoutMs: undefined,
        signal: killer.signal,
      })
      if (cleanupError !== undefined) scope.log('warn', cleanupError)
      if (passed) tell('COMMAND_CAP_PASSED', passed)
      return { status: signal === null ? 'completed' : 'killed', exitCode, signal }
    } catch (error) {
      stderr.add(Buffer.from(shellFailure(error, catalog).message))
      return killed
    }
  }

  const done = work.run('bash.start', request.signal, async stop => {
    state = await run(stop)
    stdout.end()
    stderr.end()
  })

  return {
    get status() {
      return state.status === 'running' && killer.signal.aborted ? 'killed' : state.status
    },
    get exitCode() {
      return state.exitCode
    },
    get signal() {
      return state.signal
    },
    done,
    readOutput() {
      const [out, err] = [stdout.readFrom(offsets.stdout), stderr.readFrom(offsets.stderr)]
      offsets.stdout = out.nextOffset
      offsets.stderr = err.nextOffset
      const gap = out.text === '' || out.text.endsWith('\n') ? '' : '\n'
      return { delta: out.text + (err.text && `${gap}[stderr]\n${err.text}`), lossy: out.lossy || err.lossy }
    },
    kill() {
      if (state.status !== 'running' || killer.signal.aborted) return false
      killer.abort()
      return true
    },
  }
}
