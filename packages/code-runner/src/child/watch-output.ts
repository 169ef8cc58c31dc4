import childProcess, { type ChildProcess } from 'node:child_process'
import fs from 'node:fs'
import { wrap } from './wrap.js'

export interface OutputWatcher {
  /** Something is about to write to descriptors 1 and 2 directly, or just has. */
  barrier(): void
  /** The process may be about to end. */
  flush(): void
}

/** Observes the few parts of Node that bear on the order of output. */
export function watchOutput(watcher: OutputWatcher): void {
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
  for (const name of ['spawnSync', 'execSync', 'execFileSync']) {
    wrap(childProcess, name, proceed => betweenBarriers(watcher, proceed))
  }
  wrap(childProcess.ChildProcess.prototype, 'spawn', (proceed, _, command) => {
    watcher.barrier()
    const result = proceed()
    ;(command as ChildProcess).once('exit', () => watcher.barrier())
    return result
  })
}

function betweenBarriers(watcher: OutputWatcher, write: () => unknown): unknown {
  watcher.barrier()
  try {
    return write()
  } finally {
    watcher.barrier()
  }
}
