import { constants } from 'node:os'
import { pipeline, type Readable } from 'node:stream'
import type { Command, ConfinedProcess, ProcessExit, Sandbox } from '@oda/protocol'
import { nodeCrypto } from '@oda/util/internal'
import { drained } from './drained.js'
import { EndMark } from './end-mark.js'

/** Takes over the relay of a command that has exited, and with it whatever the command left running. */
export type Keep = (relay: ConfinedProcess) => Promise<void>

/**
 * Node's pipes are sockets, which Linux cannot reopen as /dev/stdout, /dev/stderr or /dev/stdin. So the command ($2 on)
 * gets real pipes, and `cat` carries each to its socket. A background child may hold them open for ever, so the end of
 * the command is told by a mark ($1) that follows its last byte down both. The carriers outlive a `kill 0`.
 */
const relay = (hasInput: boolean): string => `trap '' HUP INT QUIT TERM
{ ${hasInput ? 'command -p cat 2>/dev/null 3>&- | ' : ''}{
  trap : HUP INT QUIT TERM
  (shift; command -v "$1" >/dev/null || PATH=$PATH:/usr/bin:/bin; exec "$@" 2>&1 >&3 3>&-)
  set -- "$1" $?
  printf '\\377%s%03d' "$@"; printf '\\377%s%03d' "$@" >&3
} 2>/dev/null | command -p cat >&2 3>&-; } 3>&1 | command -p cat`
/**
 * A sandbox ends with its first process, so that one stays: it reads from the output's socket, where nothing ever comes.
 * Its marks count only if the command killed the subshell that writes the real ones.
 */
const STAY = `printf '\\377%s137' "$1"; printf '\\377%s137' "$1" >&2; read -r _ <&1 2>/dev/null`
/** The shell, its two subshells, and a `cat` for each output. */
const RELAY_PROCESSES = 5

/** With `keep`, on Linux, `end` leaves what a command that exited by itself has started to `keep`. */
export function startRelayed(sandbox: Sandbox, command: Command, keep?: Keep): ConfinedProcess {
  if (process.platform !== 'linux') return sandbox.start(command)
  const id = nodeCrypto().randomUUID()
  const hasInput = command.stdin === 'pipe'
  const script = [relay(hasInput), ...(keep ? [STAY] : []), 'exit 137'].join('\n')
  const child = sandbox.start({
    ...command,
    argv: ['/bin/sh', '-c', script, 'oda', id, ...command.argv],
    helpers: RELAY_PROCESSES + Number(hasInput),
  })
  const read = keep ? upToMark : withoutMark
  const [stdout, stderr] = [read(child.stdout, id), read(child.stderr, id)]
  const marked = Promise.all([stdout.seen, stderr.seen])
  const gone = child.exited.then(() => drained([stdout, stderr]))
  let isTerminated = false
  let ended: Promise<void> | undefined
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
    terminate() {
      isTerminated = true
      child.terminate()
    },
    end() {
      const hasFinished = !isTerminated && stdout.status !== undefined && stderr.status !== undefined
      return (ended ??= keep && hasFinished ? keep(child) : child.end())
    },
    keepHostAlive: keep => child.keepHostAlive(keep),
  }
}

function withoutMark(source: Readable, id: string): EndMark {
  return pipeline(source, new EndMark(id), () => {})
}

/** What follows the mark is read and dropped, so that its writer neither blocks nor meets a closed pipe. */
function upToMark(source: Readable, id: string): EndMark {
  const output = source.pipe(new EndMark(id, { isLast: true }))
  source.once('close', () => output.end())
  output.once('close', () => output.status === undefined && source.destroy())
  return output.once('mark', () => source.unpipe(output).resume())
}

/** A shell tells of signal n only by the status 128+n. */
function exitOf(exitCode: number): ProcessExit {
  const names = Object.keys(constants.signals) as NodeJS.Signals[]
  return { exitCode, signal: names.find(name => constants.signals[name] === exitCode - 128) ?? null }
}
