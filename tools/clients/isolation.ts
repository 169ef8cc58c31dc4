import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { networkInterfaces } from 'node:os'
import { text } from 'node:stream/consumers'
import { root } from '../root.js'

/** The home folder as a session sees it. */
export const HOME = '/home/oda-check'

const SYSTEM_FOLDERS = ['/usr', '/bin', '/lib', '/lib64', '/etc']

/** Only a hang takes this long. */
const LIMIT_MINUTES = 5

export interface Ended {
  readonly stdout: string
  /** Absent if the command succeeded. */
  readonly problem?: string
}

/**
 * Runs a command with no variables and a loopback of its own. It sees only the system's programs, the checkout and
 * `home`, so the host's Unix sockets are out of reach too. Its processes have their own namespace, so they all end when
 * it does, or when this process does.
 */
export async function runIsolated(argv: readonly string[], home?: string): Promise<Ended> {
  const options = [
    ['--unshare-net', '--unshare-pid', '--unshare-ipc', '--new-session', '--die-with-parent', '--clearenv'],
    ['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp'],
    ...SYSTEM_FOLDERS.map(folder => ['--ro-bind-try', folder, folder]),
    ['--ro-bind', root, root, '--chdir', root],
    home === undefined ? [] : ['--bind', home, HOME],
  ]
  const child = spawn('bwrap', [...options.flat(), ...argv], {
    // bubblewrap stays in the namespace as its first process, where its variables could be read.
    env: { PATH: process.env.PATH },
    stdio: ['ignore', 'pipe', 'pipe'],
    signal: AbortSignal.timeout(LIMIT_MINUTES * 60_000),
    killSignal: 'SIGKILL',
  })
  const [stdout, stderr, error] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close').then(() => '', String),
  ])
  if (child.exitCode === 0) return { stdout }
  return { stdout, problem: (child.killed ? `It took over ${LIMIT_MINUTES} minutes.\n` : error) + stderr }
}

/** Stops a session that was started by hand, outside its namespace. */
export function assertIsolated(): void {
  const isolated = process.ppid === 1 && Object.keys(networkInterfaces()).join() === 'lo'
  assert.ok(isolated, 'A client runs only on a private network. Use pnpm check:clients.')
}
