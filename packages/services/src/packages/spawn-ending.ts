import { messageOf } from '@oda/error-catalog'
import type { ConfinedProcess, ProcessExit, Scope } from '@oda/protocol'

/** running → (terminating →) over. `ended` resolves when the process and all that it started are gone. */
export function ending(
  child: ConfinedProcess,
  scope: Scope,
): { terminate: (graceMs: number) => void; ended: Promise<ProcessExit> } {
  let state: 'running' | 'terminating' | 'over' = 'running'
  const timers = new Map<number, NodeJS.Timeout>()
  let graceOver: (exit: ProcessExit) => void
  const ended = new Promise<ProcessExit>(resolve => {
    graceOver = resolve
    void child.exited.then(resolve)
  }).then(async exit => {
    state = 'over'
    timers.forEach(timer => clearTimeout(timer))
    await child.end().catch((error: unknown) => scope.log('warn', messageOf(error)))
    return exit
  })
  function terminate(graceMs: number): void {
    if (state === 'over' || timers.has(graceMs)) return
    if (state === 'running') child.terminate()
    state = 'terminating'
    timers.set(
      graceMs,
      setTimeout(() => graceOver({ exitCode: null, signal: 'SIGKILL' }), graceMs),
    )
  }
  return { terminate, ended }
}
