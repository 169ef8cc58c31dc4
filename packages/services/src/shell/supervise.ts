import { messageOf } from '@oda/error-catalog'
import type { ConfinedProcess, ProcessExit } from '@oda/protocol'
import { onAbort } from '@oda/util/internal'
import { drained } from './drained.js'
import type { ShellResult } from './shell.js'

export interface Bounds {
  readonly timeoutMs: number | undefined
  readonly signal: AbortSignal | undefined
}

export type Outcome = Omit<ShellResult, 'timeoutMs' | 'stdout' | 'stderr'> & Pick<ProcessExit, 'passed'>

type Ending = 'exited' | 'timedOut' | 'aborted'

/**
 * Sees a process to its end, and to the end of its output, which the caller is reading.
 * Rejects only with the error that kept it from starting.
 */
export async function supervise(child: ConfinedProcess, bounds: Bounds): Promise<Outcome> {
  const ending = await firstEnding(child, bounds)
  const cleanupError = await child.end().then(() => undefined, messageOf)
  await drained([child.stdout, child.stderr])
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream?.destroy()

  const exit: ProcessExit = ending === 'exited' ? await child.exited : { exitCode: null, signal: 'SIGKILL' }
  if (exit.error) throw exit.error
  return {
    exitCode: exit.exitCode,
    signal: exit.signal,
    timedOut: ending === 'timedOut',
    aborted: ending === 'aborted',
    ...(exit.passed && { passed: exit.passed }),
    ...(cleanupError === undefined ? {} : { cleanupError }),
  }
}

async function firstEnding(child: ConfinedProcess, { timeoutMs, signal }: Bounds): Promise<Ending> {
  let deadline: NodeJS.Timeout | undefined
  let stopListening = (): void => {}
  const ending = await new Promise<Ending>(resolve => {
    if (timeoutMs !== undefined) deadline = setTimeout(resolve, timeoutMs, 'timedOut')
    stopListening = onAbort(signal, () => resolve('aborted'))
    void child.exited.then(() => resolve('exited'))
  })
  clearTimeout(deadline)
  stopListening()
  return ending
}
