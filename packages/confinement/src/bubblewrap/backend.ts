import { Socket } from 'node:net'
import type { Catalog } from '@oda/error-catalog'
import type { Backend, Job, Launch, Probed } from '../backend.js'
import { probe } from '../probe.js'
import { newMark } from '../process/marked-tree.js'
import { markArgument } from '../process/watchdog.js'
import { buildFilter } from '../seccomp/filter.js'
import { execCommand, packEnvironment, shell } from '../shell.js'
import { mountGaps, mountOptions } from './mounts.js'
import { namespaceTree } from './namespace-tree.js'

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

export async function probeBubblewrap(bwrap: string | undefined, catalog: Catalog): Promise<Probed> {
  if (bwrap === undefined) {
    return { detail: 'bwrap is not on PATH, outside the workspace. Install the bubblewrap package.' }
  }
  const backend: Backend = {
    name: 'bubblewrap',
    enforcement: () => 'full',
    gaps: mountGaps,
    launch: job => launch(bwrap, job),
  }
  const result = await probe(backend, catalog)
  if (result.passed) return { backend, detail: `${bwrap} denied a write outside the workspace.` }
  return {
    detail: `${bwrap} failed its probe (${result.problem}). Install the bubblewrap package and allow it to create user namespaces.`,
  }
}

function launch(bwrap: string, { layout, argv, cwd, env, channel, temp }: Job): Launch {
  const filter = buildFilter({ network: layout.network === 'allow', metadata: layout.mode !== 'read-only' })
  const mark = newMark()
  return {
    file: bwrap,
    args: [
      // The filter denies the network. A network namespace would miss Unix sockets, and costs a millisecond.
      ['--unshare-user-try', '--unshare-pid', '--unshare-ipc'],
      ['--as-pid-1', '--die-with-parent', '--cap-drop', 'ALL', '--seccomp', '4', '--info-fd', '5'],
      // If the host dies before it has told the watchdog the pid, bwrap's half-made child waits for ever. This finds it.
      ['--unsetenv', markArgument(mark)],
      mountOptions(layout, temp),
      ['--chdir', cwd, '--', shell, '-c', channel ? initWithChannel : init, 'oda', ...argv],
    ].flat(),
    env: packEnvironment(env),
    cwd: '/',
    extraPipes: 2,
    mark,
    track(child, pid) {
      const [rules, info] = child.stdio.slice(4)
      if (rules instanceof Socket) sendAndClose(rules, filter)
      return namespaceTree(pid, info instanceof Socket ? info : new Socket())
    },
  }
}

/** bwrap waits for the end of the pipe, so that end must not wait for whatever else the host does in this tick. */
function sendAndClose(pipe: Socket, bytes: Uint8Array): void {
  pipe.write(bytes, () => pipe.destroy())
  if (pipe.writableLength === 0) pipe.destroy()
}
