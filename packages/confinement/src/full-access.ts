import type { Backend, Job, Launch } from './backend.js'
import { markedTree, newMark, setMark } from './process/marked-tree.js'
import { posixTree, windowsTree } from './process/portable-trees.js'
import { execCommand, packEnvironment, shell } from './shell.js'

/** No limits, but still the empty environment, no controlling terminal, and an end to what was started. */
export const fullAccess: Backend = {
  name: 'none',
  enforcement: () => 'none',
  gaps: () => [],
  launch: job => (process.platform === 'linux' ? launchMarked(job) : launchPlain(job)),
}

/** The watchdog of a host that has just died may have looked for the mark before it was set. */
const unlessOrphaned = `[ "$PPID" = ${process.pid} ] || exit 137`

function launchMarked({ argv, cwd, env }: Job): Launch {
  const mark = newMark()
  return {
    file: shell,
    args: ['-c', `${setMark(mark)}; ${unlessOrphaned}; ${execCommand}`, 'oda', ...argv],
    env: packEnvironment(env),
    cwd,
    mark,
    track: (_child, pid) => markedTree(pid, mark),
  }
}

function launchPlain({ argv: [file, ...args], cwd, env }: Job): Launch {
  return { file, args, env, cwd, track: process.platform === 'win32' ? windowsTree : posixTree }
}
