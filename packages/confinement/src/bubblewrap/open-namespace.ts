import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, fstatSync, openSync, statSync } from 'node:fs'
import { Server } from 'node:net'
import { text } from 'node:stream/consumers'
import { settlesWithin } from '@oda/util/internal'
import type { Address } from '@oda/loopback/internal'
import { assertRoomToSpawn } from '../process/descriptors.js'
import { patienceMs, send } from '../process/group-tree.js'
import { shell } from '../shell.js'

/** A network namespace with a loopback and nothing else. It lives while its descriptors are open. */
export interface Namespace {
  /** The options with which `nsenter` joins it. */
  readonly options: readonly string[]
  /** One for each address that was asked for. They listen inside. */
  readonly listeners: readonly Server[]
  close(): void
}

const FIRST_FREE_PORT = 1024

/** Hands the host a listening socket for each address, then names itself and waits to be let go. */
const listen = `
(async () => {
  for (const address of JSON.parse(process.argv[1])) {
    const server = net.createServer()
    await events.once(server.listen(address), 'listening')
    await new Promise(sent => process.send('', server, sent))
  }
  process.send('', () => console.log(process.pid))
  process.stdin.on('end', () => process.exit()).resume()
})().catch(error => { console.error(error.message); process.exit(1) })`

/** Has a short-lived bwrap make the namespace, which an unprivileged Node cannot do for itself. */
export async function openNamespace(bwrap: string, addresses: readonly Address[]): Promise<Namespace> {
  const listens = addresses.length > 0
  assertRoomToSpawn(['pipe', 'pipe', 'pipe', 'pipe'])
  const maker = spawn(
    bwrap,
    [
      ['--unshare-user-try', '--unshare-net', '--dev-bind', '/', '/'],
      addresses.some(({ port }) => port < FIRST_FREE_PORT) ? ['--cap-add', 'CAP_NET_BIND_SERVICE'] : [],
      listens
        ? [process.execPath, '-e', listen, JSON.stringify(addresses)]
        : [shell, '-c', 'echo $$; read _'],
    ].flat(),
    { cwd: '/', env: {}, detached: true, stdio: ['pipe', 'pipe', 'pipe', listens ? 'ipc' : 'ignore'] },
  )
  const listeners: Server[] = []
  const descriptors: number[] = []
  const close = (): void => {
    for (const listener of listeners) listener.close()
    for (const fd of descriptors.splice(0)) closeSync(fd)
  }
  const handedOver = new Promise<void>(resolve => {
    maker.on('message', (_, handle) =>
      handle instanceof Server ? listeners.push(handle.unref()) : resolve(),
    )
    maker.on('disconnect', resolve)
    if (!listens) resolve()
  })
  try {
    const pid = await pidInside(maker)
    await handedOver
    if (listeners.length < addresses.length) throw new Error('its sockets did not reach the host')
    const options = ['user', 'net'].flatMap(kind => {
      const fd = openSync(`/proc/${pid}/ns/${kind}`, 'r')
      descriptors.push(fd)
      if (fstatSync(fd).ino !== statSync(`/proc/self/ns/${kind}`).ino)
        return `--${kind}=/proc/${process.pid}/fd/${fd}`
      // Root needs no user namespace.
      if (kind === 'user') return []
      throw new Error('bwrap made no network namespace')
    })
    return { options: [...options, '--preserve-credentials'], listeners, close }
  } catch (error) {
    close()
    throw error
  } finally {
    maker.stdin?.destroy()
  }
}

async function pidInside(maker: ChildProcess): Promise<number> {
  await once(maker, 'spawn')
  const { pid, stdout, stderr } = maker
  if (!pid || !stdout || !stderr) throw new Error('bwrap did not start')
  const named = once(stdout, 'data').then(([line]) => Number(String(line)))
  const outcome = Promise.race([named, text(stderr)])
  if (!(await settlesWithin(outcome, patienceMs))) send(-pid, 'SIGKILL')
  const result = await outcome
  if (typeof result === 'string') throw new Error(result.trim() || 'bwrap gave no answer')
  return result
}
