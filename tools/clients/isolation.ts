import assert from 'node:assert/strict'
import { networkInterfaces } from 'node:os'
import { run } from '../install/run.js'
import { root } from '../root.js'

/** The home folder as a session sees it. */
export const HOME = '/home/oda-check'

const SYSTEM_FOLDERS = ['/usr', '/bin', '/lib', '/lib64', '/etc']

/**
 * bubblewrap's options for a session. It has no variables and a loopback of its own. It sees only the system's programs,
 * the checkout and `home`, so the host's Unix sockets are out of reach too. Its processes have their own namespace, so
 * they all end when it does.
 */
export function isolation(home?: string): string[] {
  return [
    ['--unshare-net', '--unshare-pid', '--unshare-ipc', '--new-session', '--die-with-parent', '--clearenv'],
    ['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp'],
    ...SYSTEM_FOLDERS.map(folder => ['--ro-bind-try', folder, folder]),
    ['--ro-bind', root, root],
    home === undefined ? [] : ['--bind', home, HOME],
  ].flat()
}

export async function assertCanIsolate(): Promise<void> {
  await run(root, 'bwrap', [...isolation(), '/bin/true']).catch((cause: unknown) => {
    const needs = 'It needs Linux, bubblewrap, and root or unprivileged user namespaces.'
    throw new Error(`No client was run: the check could not make a private network. ${needs}`, { cause })
  })
}

/** Stops a session that was started by hand, outside its namespace. */
export function assertIsolated(): void {
  const isolated = process.ppid === 1 && Object.keys(networkInterfaces()).join() === 'lo'
  assert.ok(isolated, 'A client runs only on a private network. Use pnpm check:clients.')
}
