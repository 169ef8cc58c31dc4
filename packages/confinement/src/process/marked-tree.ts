import { randomInt } from 'node:crypto'
import type { ProcessTree } from '../backend.js'
import { send, untilGone } from './group-tree.js'
import { liveProcesses, processesSince, readProc, withDescendants } from './process-table.js'

/**
 * An unconfined process may leave its group, lose its parent and clear its variables, but it keeps its resource
 * limits. Linux ignores the limit on file locks, so a random value there marks a command and all that it starts.
 */
export function newMark(): number {
  return 2 ** 52 + randomInt(2 ** 48 - 1)
}

/** Shell code that sets the mark. The option is -x in bash and BusyBox, -w in dash. */
export function setMark(mark: number): string {
  return `{ ulimit -S -x ${mark} || ulimit -S -w ${mark}; } 2>/dev/null`
}

export function markedTree(leader: number, mark: number): ProcessTree {
  const younger = processesSince(leader)
  const markLine = new RegExp(`^Max file locks +${mark} `, 'm')

  function members(): number[] {
    const table = younger()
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
    count: () => members().length,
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
