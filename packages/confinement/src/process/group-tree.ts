import { setTimeout as delay } from 'node:timers/promises'
import type { ProcessTree } from '../backend.js'
import { liveProcesses, processesSince } from './process-table.js'

/** How long a killed process may take to go. Only one stuck in the kernel takes longer. */
export const patienceMs = 10_000

/** Signals a process, or with a negative id a group. False if there was none to signal. */
export function send(id: number, signal: NodeJS.Signals): boolean {
  try {
    return process.kill(id, signal)
  } catch {
    return false
  }
}

/** Asks `survivors` until it names none, or patience runs out. */
export async function untilGone(survivors: () => number[]): Promise<number[]> {
  const deadline = performance.now() + patienceMs
  for (let pause = 1; ; pause = Math.min(pause * 2, 50)) {
    const left = survivors()
    if (left.length === 0 || performance.now() > deadline) return left
    await delay(pause)
  }
}

/** A Linux process group that nothing can leave. One signal reaches all of it, however fast it forks. */
export function groupTree(group: number, younger = processesSince(group)): ProcessTree {
  const members = (): number[] => liveProcesses().flatMap(entry => (entry.group === group ? entry.pid : []))
  return {
    extent: { kind: 'group' },
    count: () => younger().filter(entry => entry.group === group).length,
    terminate: () => void send(-group, 'SIGTERM'),
    kill: () => void send(-group, 'SIGKILL'),
    // The group is signalled once, now: after its last member has gone, its id may be given to another.
    sweep: async () => (send(-group, 'SIGKILL') ? untilGone(members) : []),
  }
}
