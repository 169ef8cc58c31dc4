import { type ChildProcess, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import type { ProcessTree } from '../backend.js'
import { send, untilGone } from './group-tree.js'
import { withDescendants } from './process-table.js'

/** Without /proc: the process group, and whatever `ps` still shows below it. */
export function posixTree(_child: ChildProcess, leader: number): ProcessTree {
  function members(): number[] {
    const { output } = spawnSync('/bin/ps', ['-A', '-o', 'pid=,ppid=,pgid=,stat='], {
      encoding: 'utf8',
      env: {},
    })
    const table = [...(output?.[1] ?? '').matchAll(/(\d+) +(\d+) +(\d+) +[^Z\d\s]/g)].map(
      ([, pid, parent, group]) => ({
        pid: Number(pid),
        parent: Number(parent),
        group: Number(group),
      }),
    )
    const inGroup = table.filter(({ group }) => group === leader).map(({ pid }) => pid)
    return withDescendants(inGroup, table)
  }
  return {
    terminate: () => void send(-leader, 'SIGTERM'),
    kill() {
      for (const pid of members()) send(pid, 'SIGKILL')
      send(-leader, 'SIGKILL')
    },
    sweep: async () => (send(-leader, 'SIGKILL') ? untilGone(members) : []),
  }
}

/** Windows has no SIGTERM, and knows a tree only while its root runs. */
export function windowsTree(child: ChildProcess, pid: number): ProcessTree {
  function kill(): void {
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe')
    spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'], { windowsHide: true })
    child.kill()
  }
  return { terminate: kill, kill, sweep: async () => [] }
}
