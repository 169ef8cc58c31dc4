import { type ChildProcess, fork } from 'node:child_process'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { build } from 'esbuild'
import { root } from '../../root.js'
import { median } from '../measure.js'
import type { Contender, Reply, Sample } from './contender.js'
import { installPeers } from './install.js'

/** Before every sample: time for the last contender's spares and garbage to settle. */
const PAUSE_MS = 250
/** A contender that has spent this long on one row gives no more samples for it. */
const PATIENCE_MS = 8000

export interface Arena {
  /** Median milliseconds by contender. They take turns, and each one's first sample only warms it up. */
  race(contenders: readonly Contender[], sample: Sample, rounds: number): Promise<Map<Contender, number>>
  close(): void
}

export async function openArena(): Promise<Arena> {
  const { folder, node } = installPeers()
  // Built ahead, because a loader in the process would also slow the workers that a peer starts.
  await build({
    entryPoints: [join(root, 'tools/bench/peers/contender.ts')],
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
  })
  const processes = new Map<Contender, ChildProcess>()

  function ask(contender: Contender, sample: Sample): Promise<number> {
    const execArgv = ['--no-warnings', ...(contender === 'UTCP' ? ['--no-node-snapshot'] : [])]
    const child =
      processes.get(contender) ??
      fork(join(folder, 'contender.mjs'), [contender], {
        execPath: node,
        execArgv,
        stdio: ['ignore', 'ignore', 2, 'ipc'],
      })
    processes.set(contender, child)
    return new Promise((resolve, reject) => {
      const fail = (problem: unknown): void =>
        reject(new Error(`${contender}, ${sample.work}: ${String(problem)}`))
      child.removeAllListeners('exit').once('exit', code => fail(`its process ended with ${code}`))
      child
        .once('message', (reply: Reply) => ('ms' in reply ? resolve(reply.ms) : fail(reply.error)))
        .send(sample)
    })
  }

  return {
    async race(contenders, sample, rounds) {
      const times = new Map(contenders.map(contender => [contender, [] as number[]]))
      for (let round = 0; round <= rounds; round++) {
        for (const [contender, samples] of times) {
          if (samples.reduce((sum, ms) => sum + ms * sample.repeats, 0) > PATIENCE_MS) continue
          await pause(PAUSE_MS)
          samples.push(await ask(contender, sample))
        }
      }
      return new Map(
        [...times].map(([contender, all]) => [contender, median(all.length > 1 ? all.slice(1) : all)]),
      )
    },
    close() {
      for (const child of processes.values()) if (child.connected) child.disconnect()
    },
  }
}
