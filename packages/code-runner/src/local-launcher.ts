import { statSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { Confinement } from '@oda/protocol'
import type { Launcher } from './launcher.js'

/** Starts each process on this computer, with the host's own Node, under `confinement`. */
export function createLocalLauncher(confinement: Confinement): Launcher {
  const script = fileURLToPath(new URL('../dist/run-child.cjs', import.meta.url))
  return {
    async launch(access, { heapMiB }) {
      const sandbox = await confinement.prepare(access)
      const started = sandbox.start({
        argv: [process.execPath, `--max-old-space-size=${heapMiB}`, script],
        channel: true,
      })
      if (!started.channel) {
        await started.end()
        throw (await started.exited).error ?? new TypeError('the confinement opened no channel')
      }
      return {
        backend: sandbox.backend,
        enforcement: sandbox.enforcement,
        channel: started.channel,
        stdout: started.stdout,
        stderr: started.stderr,
        exited: started.exited,
        end: () => started.end(),
        keepHostAlive: keep => started.keepHostAlive(keep),
      }
    },
    // A sandbox holds on to the files that its paths named when it started, not to the paths.
    fingerprint: ({ workspace, hidden = [], readOnly = [] }) =>
      [workspace, ...hidden, ...readOnly].map(identityOf).join(),
  }
}

function identityOf(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false })
    return stats ? `${stats.dev}:${stats.ino}:${stats.birthtimeMs}` : 'missing'
  } catch {
    return 'unreachable'
  }
}
