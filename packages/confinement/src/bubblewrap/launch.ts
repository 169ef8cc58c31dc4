import { Socket } from 'node:net'
import { type Catalog, messageOf } from '@oda/error-catalog'
import type { Job, Launch } from '../backend.js'
import { newMark } from '../process/marked-tree.js'
import { markArgument } from '../process/watchdog.js'
import { canRead } from '../readable.js'
import { socketFolders } from '../scratch.js'
import { buildFilter } from '../seccomp/filter.js'
import { execCommand, packEnvironment, quote, shell } from '../shell.js'
import { Loopback } from './loopback.js'
import { mountOptions } from './mounts.js'
import { namespaceTree } from './namespace-tree.js'
import { onlySocketsIn } from './unix-sockets.js'

/** What a probe has seen work on this computer. */
export interface Features {
  readonly bwrap: string
  /** bwrap can make a network namespace. */
  readonly loopback: boolean
  /** Set if a sandbox can join a namespace that the host holds. */
  readonly nsenter: string | undefined
  /** Set if Unix sockets can be limited to folders. */
  readonly perl: string | undefined
}

/**
 * PID 1 of the sandbox. bwrap does not wait for its own init, so a shell takes that place: it starts the command, reaps
 * orphans, keeps its own remarks off stderr and exits with the command's status.
 */
const init = `exec 9>&2 2>/dev/null; (exec 2>&9 9>&-; ${execCommand}); exit $?`
/**
 * The same with the command in the background, so that the init can let go of the channel and the host sees the command
 * close it. The price is that the command starts with SIGINT and SIGQUIT ignored, which Node undoes.
 */
const initWithChannel = `exec 9<&0; (${execCommand}) <&9 9<&- & exec 9<&- 3<&- 2>/dev/null; wait $!`
/** A start is immediate, but a namespace takes a moment to open. This waits for the host to name the way in. */
const gate = 'read -r way <&6; exec 6<&-; eval "$way"'

export function launch(features: Features, job: Job, catalog: Catalog): Launch {
  const { layout, argv, cwd, env, channel } = job
  const { bwrap, nsenter, perl } = features
  const isOffline = layout.network === 'deny'
  const sockets = perl && canRead(layout.readable, perl) ? socketFolders(job) : []
  const filter = buildFilter({
    network: !isOffline,
    loopback: features.loopback,
    unixSockets: sockets.length > 0,
    metadata: layout.mode !== 'read-only',
  })
  const joins = isOffline && nsenter !== undefined && (job.chat !== undefined || layout.allowHosts.length > 0)
  const mark = newMark()
  const args = [
    ['--unshare-user-try', '--unshare-pid', '--unshare-ipc'],
    isOffline && features.loopback && !joins ? ['--unshare-net'] : [],
    ['--as-pid-1', '--die-with-parent', '--cap-drop', 'ALL', '--seccomp', '4', '--info-fd', '5'],
    // If the host dies before it has told the watchdog the pid, bwrap's half-made child waits for ever. This finds it.
    ['--unsetenv', markArgument(mark)],
    mountOptions(job),
    ['--chdir', cwd, '--'],
    perl && sockets.length > 0 ? onlySocketsIn(perl, sockets) : [],
    [shell, '-c', channel ? initWithChannel : init, 'oda', ...argv],
  ].flat()
  return {
    ...(joins ? { file: shell, args: ['-c', gate, 'oda', bwrap, ...args] } : { file: bwrap, args }),
    env: packEnvironment(env),
    cwd: '/',
    extraPipes: joins ? 3 : 2,
    mark,
    track(child, pid) {
      const [rules, info, way] = child.stdio.slice(4).map(pipe => (pipe instanceof Socket ? pipe : undefined))
      if (rules) sendAndClose(rules, filter)
      const tree = namespaceTree(pid, info ?? new Socket())
      if (!joins || !way) return tree
      const loopback = loopbackFor(job, bwrap, catalog)
      const letGo = loopback.hold()
      void wayInto(loopback, nsenter).then(line => sendAndClose(way, Buffer.from(`${line}\n`)))
      return { ...tree, sweep: () => tree.sweep().finally(letGo) }
    },
  }
}

function loopbackFor({ chat, layout: { allowHosts } }: Job, bwrap: string, catalog: Catalog): Loopback {
  const open = (): Loopback =>
    new Loopback(bwrap, { allowHosts, catalog, onRefused: refused => chat?.noteRefused(refused) })
  return chat?.loopback(allowHosts, open) ?? open()
}

/** The line of shell code that `gate` waits for. */
function wayInto(loopback: Loopback, nsenter: string): Promise<string> {
  return loopback.entrance().then(
    options => `exec ${[nsenter, ...options].map(quote).join(' ')} "$@"`,
    (error: unknown) => {
      const problem = `oda: the sandbox's loopback could not be opened: ${messageOf(error)}`
      return `printf '%s\\n' ${quote(problem.replace(/\s+/g, ' '))} >&2; exit 126`
    },
  )
}

/** bwrap waits for the end of the pipe, so that end must not wait for whatever else the host does in this tick. */
function sendAndClose(pipe: Socket, bytes: Uint8Array): void {
  pipe.write(bytes, () => pipe.destroy())
  if (pipe.writableLength === 0) pipe.destroy()
}
