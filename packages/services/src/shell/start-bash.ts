import { constants } from 'node:os'
import { pipeline } from 'node:stream'
import type { Command, ConfinedProcess, ProcessExit, Sandbox } from '@oda/protocol'
import { nodeCrypto } from '@oda/util/internal'
import { drained } from './drained.js'
import { EndMark } from './end-mark.js'
import type { ShellRequest } from './shell.js'

/** The user's start-up files would bring their variables back. */
const BASH = ['bash', '--noprofile', '--norc', '-c', '--'] as const

/**
 * Node's pipes are sockets, which Linux cannot reopen as /dev/stdout, /dev/stderr or /dev/stdin. So the command ($1)
 * gets real pipes, and `cat` carries each to its socket. A background child may hold them open for ever, so the end of
 * the command is told by a mark ($2) that follows its last byte down both. The carriers outlive a `kill 0`.
 */
const relay = (hasInput: boolean): string => `trap '' HUP INT QUIT TERM
{ ${hasInput ? 'command -p cat 2>/dev/null 3>&- | ' : ''}{
  trap : HUP INT QUIT TERM
  (command -v bash >/dev/null || PATH=$PATH:/usr/bin:/bin; exec ${BASH.join(' ')} "$1" 2>&1 >&3 3>&-)
  set -- "$2" $?
  printf '\\377%s%03d' "$@"; printf '\\377%s%03d' "$@" >&3
} 2>/dev/null | command -p cat >&2 3>&-; } 3>&1 | command -p cat
exit 137`
/** The shell, its two subshells, and a `cat` for each output. */
const RELAY_PROCESSES = 5

/** Starts a command line. Its caller reads both outputs, and calls `end` once it has exited. */
export function startBash(sandbox: Sandbox, { command, cwd, env, stdin }: ShellRequest): ConfinedProcess {
  const hasInput = stdin !== undefined
  const start = (argv: Command['argv'], helpers = 0): ConfinedProcess => {
    const child = sandbox.start({
      argv,
      cwd,
      env,
      toolchain: true,
      helpers,
      stdin: hasInput ? 'pipe' : 'ignore',
    })
    child.stdin?.end(stdin)
    return child
  }
  if (process.platform !== 'linux') return start([...BASH, command])
  const id = nodeCrypto().randomUUID()
  return relayed(
    start(['/bin/sh', '-c', relay(hasInput), 'oda', command, id], RELAY_PROCESSES + Number(hasInput)),
    id,
  )
}

function relayed(child: ConfinedProcess, id: string): ConfinedProcess {
  const stdout = pipeline(child.stdout, new EndMark(id), () => {})
  const stderr = pipeline(child.stderr, new EndMark(id), () => {})
  const marked = Promise.all([stdout.seen, stderr.seen])
  const gone = child.exited.then(() => drained([stdout, stderr]))
  return {
    pid: child.pid,
    stdin: child.stdin,
    stdout,
    stderr,
    channel: undefined,
    exited: Promise.race([marked, gone]).then(() => {
      const status = stderr.status ?? stdout.status
      return status === undefined ? child.exited : exitOf(status)
    }),
    terminate: () => child.terminate(),
    end: () => child.end(),
    keepHostAlive: keep => child.keepHostAlive(keep),
  }
}

/** A shell tells of signal n only by the status 128+n. */
function exitOf(exitCode: number): ProcessExit {
  const names = Object.keys(constants.signals) as NodeJS.Signals[]
  return { exitCode, signal: names.find(name => constants.signals[name] === exitCode - 128) ?? null }
}
