import type { Socket } from 'node:net'
import { constants } from 'node:os'
import type { ProcessTree } from '../backend.js'
import { groupTree, send } from '../process/group-tree.js'
import { liveProcess, processesSince, withDescendants } from '../process/process-table.js'

/** How long `kill` waits for bwrap to name its init, and for bwrap to follow it, before it kills the group instead. */
const graceMs = 250

/** Where two names share a number, the first is the usual one. */
const signalNames = Object.keys(constants.signals).filter((name): name is NodeJS.Signals =>
  name.startsWith('SIG'),
)

/**
 * bwrap → init (PID 1 of a namespace) → the command. When the init dies the kernel kills the namespace, and lets bwrap
 * reap the init only once it is empty. So killing the init and waiting for bwrap proves that all is gone, without
 * polling or zombies. `info` is the pipe on which bwrap names the init.
 */
export function namespaceTree(bwrap: number, info: Socket): ProcessTree {
  const younger = processesSince(bwrap)
  const group = groupTree(bwrap, younger)
  let state: 'running' | 'killed' | 'reaped' = 'running'
  let init: number | undefined
  let fallback: NodeJS.Timeout | undefined

  function killInit(): void {
    if (init !== undefined && liveProcess(init)?.parent === bwrap) send(init, 'SIGKILL')
  }

  let text = ''
  info.unref().on('data', (chunk: Buffer) => {
    if (init !== undefined) return
    text = (text + chunk.toString()).slice(0, 4096)
    const pid = /"child-pid": *(\d+)\D/.exec(text)?.[1]
    if (pid === undefined) return
    init = Number(pid)
    if (state === 'killed') killInit()
  })

  return {
    extent: { kind: 'namespace' },
    // Without bwrap and the init.
    count: () => withDescendants([bwrap], younger()).length - 2,
    terminate() {
      // bwrap is spared: its death would take the command along at once, with no time to tidy up.
      const table = younger()
      const inits = table.filter(({ parent }) => parent === bwrap).map(({ pid }) => pid)
      const commands = withDescendants(inits, table).filter(pid => !inits.includes(pid))
      if (commands.length === 0) group.terminate()
      for (const pid of commands) send(pid, 'SIGTERM')
    },
    kill() {
      state = 'killed'
      killInit()
      fallback ??= setTimeout(() => group.kill(), graceMs)
    },
    sweep() {
      state = 'reaped'
      clearTimeout(fallback)
      info.destroy()
      return group.sweep()
    },
    explain({ exitCode, signal }) {
      const name = signalNames.find(name => constants.signals[name] + 128 === exitCode)
      if (name === 'SIGKILL' && fallback !== undefined) return { exitCode: null, signal: name }
      return { exitCode, signal: name ?? signal }
    },
  }
}
