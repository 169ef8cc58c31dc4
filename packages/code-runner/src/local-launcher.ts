import { realpathSync, type Stats, statSync } from 'node:fs'
import { dirname, sep } from 'node:path'
import type { Confinement } from '@oda/protocol'
import { limitsReads, ownFile, systemPaths } from '@oda/util/internal'
import type { Launcher } from './launcher.js'

/** The default of Node 20. */
const LARGEST_SEMI_SPACE_MIB = 16

/** Starts each process on this computer, with the host's own Node, under `confinement`. */
export function createLocalLauncher(confinement: Confinement): Launcher {
  return {
    enforces: confinement.enforces,
    async launch(access, { heapMiB }) {
      const script = realpathSync.native(ownFile(import.meta.url, '../dist/run-child.cjs'))
      // The script alone: the folders around it are the app's.
      const readable = [...(access.readable ?? []), script]
      const sandbox = await confinement.prepare(limitsReads(access) ? { ...access, readable } : access)
      const started = sandbox.start({
        argv: [process.execPath, ...heapOptions(heapMiB, access.memoryMiB), script],
        channel: true,
        standby: true,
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
        sendsParts: true,
        exited: started.exited,
        end: () => started.end(),
        keepHostAlive: keep => started.keepHostAlive(keep),
      }
    },
    release: confinement.release?.bind(confinement),
    // A sandbox holds on to the files that its paths named when it started, not to the paths.
    fingerprint: ({ workspace, hidden = [], readOnly = [], writable = [], reads, readable = [] }) =>
      [
        ...[workspace, ...hidden, ...readOnly, ...writable].map(path => describe(path, identityOf)),
        ...(reads === 'workspace' ? [...readable, ...systemPaths()] : []).map(path =>
          describe(path, identityOf),
        ),
        // Landlock hides a file by allowing each one beside it, so a spare could not read a newer neighbour.
        ...hidden
          .flatMap(path => [workspace, ...readable].flatMap(top => foldersAbove(path, top)))
          .map(path => describe(path, stats => stats.mtimeMs)),
      ].join(),
  }
}

/** V8 sizes its heap for the computer. Under a cap it must collect sooner, or garbage alone would end a program. */
function heapOptions(heapMiB: number, memoryMiB: number | undefined): string[] {
  if (memoryMiB === undefined) return [`--max-old-space-size=${heapMiB}`]
  // The young generation takes three times this, so about a tenth of the cap.
  const semiSpaceMiB = Math.min(Math.ceil(memoryMiB / 32), LARGEST_SEMI_SPACE_MIB)
  return [`--max-old-space-size=${Math.min(heapMiB, memoryMiB)}`, `--max-semi-space-size=${semiSpaceMiB}`]
}

const identityOf = (stats: Stats): string => `${stats.dev}:${stats.ino}:${stats.birthtimeMs}`

function describe(path: string, aspect: (stats: Stats) => string | number): string | number {
  try {
    const stats = statSync(path, { throwIfNoEntry: false })
    return stats ? aspect(stats) : 'missing'
  } catch {
    return 'unreachable'
  }
}

/** The folders that `path` is in, up to `top`. */
function foldersAbove(path: string, top: string): string[] {
  return path.startsWith(top + sep) ? [dirname(path), ...foldersAbove(dirname(path), top)] : []
}
