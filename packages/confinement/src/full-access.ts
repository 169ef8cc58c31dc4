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

function launchMarked({ argv, cwd, env }: Job): Launch {
  const mark = newMark()
  return {
    file: shell,
    args: ['-c', `${setMark(mark)}; ${execCommand}`, 'oda', ...argv],
    env: packEnvironment(env),
    cwd,
    mark,
    track: (_child, pid) => markedTree(pid, mark),
  }
}

function launchPlain({ argv: [file, ...args], cwd, env }: Job): Launch {
  return { file, args, env, cwd, track: process.platform === 'win32' ? windowsTree : posixTree }
}
