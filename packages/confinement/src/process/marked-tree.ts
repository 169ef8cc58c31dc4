import type { ProcessTree } from '../backend.js'
import { send, untilGone } from './group-tree.js'
import { liveProcesses, readProc, withDescendants } from './process-table.js'

/**
 * An unconfined process may leave its group, lose its parent and clear its variables, but it keeps its resource
 * limits. Linux ignores the limit on file locks, so a random value there marks a command and all that it starts.
 */
export function newMark(): number {
  return 2 ** 52 + Math.floor(Math.random() * 2 ** 52)
}

/** Shell code that sets the mark. The option is -x in bash and BusyBox, -w in dash. */
export function setMark(mark: number): string {
  return `{ ulimit -S -x ${mark} || ulimit -S -w ${mark}; } 2>/dev/null`
}

/** With fewer forks than this on the whole machine, pids (32,768 or more) cannot have gone all the way round. */
const forksPerLap = 10_000

export function markedTree(leader: number, mark: number): ProcessTree {
  const forksAtStart = forksSinceBoot()
  const markLine = new RegExp(`^Max file locks +${mark} `, 'm')

  /** Reading every process would cost more than the rest of a run, so those older than the leader are left out. */
  function members(): number[] {
    const newest = Number(readProc('loadavg').split(' ')[4])
    const inOrder = newest >= leader && forksSinceBoot() - forksAtStart < forksPerLap
    const table = liveProcesses(pid => !inOrder || pid >= leader)
    const marked = table.filter(({ pid }) => markLine.test(readProc(`${pid}/limits`))).map(({ pid }) => pid)
    return withDescendants(marked, table)
  }

  function killMembers(): number[] {
    const found = members()
    for (const pid of found) send(pid, 'SIGKILL')
    return found
  }

  return {
    extent: { kind: 'mark', mark },
    terminate() {
      const strays = new Set(members())
      send(-leader, 'SIGTERM')
      for (const { pid, group } of liveProcesses(pid => strays.has(pid)))
        if (group !== leader) send(pid, 'SIGTERM')
    },
    kill() {
      try {
        killMembers()
      } catch {
        // The sweep looks again, and reports what it cannot do.
      }
      send(-leader, 'SIGKILL')
    },
    async sweep() {
      send(-leader, 'SIGKILL')
      return untilGone(killMembers)
    },
  }
}

function forksSinceBoot(): number {
  return Number(/^processes (\d+)/m.exec(readProc('stat'))?.[1])
}
