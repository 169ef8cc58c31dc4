import { messageOf } from '@oda/error-catalog'
import type { ConfinedProcess } from '@oda/protocol'
import { onAbort, settlesWithin } from '@oda/util/internal'
import type { Keep } from '../shell/relay.js'
import type { WorkContext } from './work.js'

/** Commands of one service and package whose children still run. */
const MOST_KEPT = 32
/** The pause between two looks at a command's children doubles from the first to the longest. */
const FIRST_PAUSE_MS = 5
const LONGEST_PAUSE_MS = 10_000
/** Before a pause is this long, what is left may be only the relay, winding down. */
const SETTLED_MS = 300

/** Keeps each command's sandbox until all that the command started has exited, or the package stops. */
export function keepingLeftovers({ work, scope, tell }: Omit<WorkContext, 'keep'>): Keep {
  const kept = new Set<ConfinedProcess>()

  async function untilOver(relay: ConfinedProcess, stop: AbortSignal): Promise<void> {
    const over = new Promise<void>(resolve => {
      onAbort(stop, resolve)
      void relay.exited.then(({ passed }) => resolve(passed && tell('COMMAND_CAP_PASSED', passed)))
    })
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      if ((await settlesWithin(over, pause)) || ((await relay.isAlone?.()) ?? true)) return
      if (pause < SETTLED_MS || kept.has(relay)) continue
      if (kept.size >= MOST_KEPT) return tell('SERVICE_TOO_MANY_LEFT_RUNNING', { limit: MOST_KEPT })
      kept.add(relay)
    }
  }

  async function end(relay: ConfinedProcess): Promise<void> {
    kept.delete(relay)
    await relay.end().finally(() => [relay.stdout, relay.stderr].forEach(stream => stream.destroy()))
  }

  return async relay => {
    if (scope.signal.aborted) return end(relay)
    work
      .run('keep', undefined, stop => untilOver(relay, stop).finally(() => end(relay)))
      .catch((error: unknown) => scope.log('warn', messageOf(error)))
  }
}
