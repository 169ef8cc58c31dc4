/** Runs as a thread of its own. It looks at every capped command in turn, and kills one that is past a cap. */
import { parentPort } from 'node:worker_threads'
import { assertRoomToSpawn, isShortage } from '../process/descriptors.js'
import { send } from '../process/group-tree.js'
import { Census, type Seen } from './census.js'
import { Memory } from './memory.js'
import { type Order, states } from './order.js'
import { sharedKiB, showsMemory } from './proc-memory.js'

/** The pause after a look is this many times as long as the look, within these bounds. */
const PAUSE = { factor: 19, leastMs: 10, mostMs: 50 }
/** Once no command has taken memory or started a process for this long, each pause is the longest. */
const QUIET_MS = 1000

interface Watched {
  readonly order: Order
  readonly memory: Memory | undefined
  members: readonly Seen[]
}

let watched: Watched[] = []
let census = new Census()
let lastChange = { activity: '', at: 0 }

const stateOf = ({ order }: Watched): number => Atomics.load(order.state, 0)

function findMembers(commands: readonly Watched[]): void {
  const withMarks = commands.some(({ order }) => order.extent.kind === 'mark')
  // A new leader may have been read just after its fork, while it was still in the host's group.
  const changing = commands.flatMap(({ order, members }) =>
    members.length > 0 ? members.map(({ pid }) => pid) : order.leader,
  )
  census.update(changing, withMarks)
  for (const command of commands) command.members = census.membersOf(command.order)
}

function passedCap({ order, memory, members }: Watched, shared: number): number | undefined {
  if (members.length - order.helpers > (order.processes ?? Infinity)) return states.processes
  return memory?.isOver(members, shared) ? states.memoryMiB : undefined
}

/** The leader's pid is ours until the host reaps it, and in that turn the host drops the order. */
function kill(command: Watched): void {
  const { order, members } = command
  if (stateOf(command) === states.dropped) return
  const isNamespace = order.extent.kind === 'namespace'
  // The group goes first and at once, so that no parent lives to report the death of a child as its own failure.
  if (!isNamespace) send(-order.leader, 'SIGKILL')
  for (const { pid } of isNamespace ? census.childrenOf(order.leader) : members) send(pid, 'SIGKILL')
}

function look(): void {
  findMembers(watched)
  const shared = watched.some(({ memory }) => memory) ? sharedKiB() : 0
  for (const command of watched) {
    if (stateOf(command) === states.watched && passedCap(command, shared) === undefined) continue
    // Files and processes are read in turn, so a page that changed hands meanwhile was counted twice. Look again.
    findMembers([command])
    const passed = passedCap(command, sharedKiB())
    if (passed !== undefined) Atomics.compareExchange(command.order.state, 0, states.watched, passed)
    if (stateOf(command) !== states.watched) kill(command)
  }
}

function keepLooking(): void {
  const start = performance.now()
  watched = watched.filter(command => stateOf(command) !== states.dropped)
  if (watched.length === 0) {
    census = new Census()
    lastChange = { activity: '', at: performance.now() }
    return
  }
  try {
    look()
  } catch (error) {
    if (!isShortage(error)) throw error
  }
  setTimeout(keepLooking, pauseAfter(start))
}

function pauseAfter(start: number): number {
  const activity = watched.flatMap(({ members }) => members.map(member => member.activity)).join()
  if (activity !== lastChange.activity) lastChange = { activity, at: start }
  if (start - lastChange.at > QUIET_MS) return PAUSE.mostMs
  return Math.min(Math.max((performance.now() - start) * PAUSE.factor, PAUSE.leastMs), PAUSE.mostMs)
}

// This sets aside the descriptors with which /proc is read while the host has none free.
assertRoomToSpawn([])
if (!showsMemory()) throw new Error('/proc does not show the memory of a process')

parentPort?.on('message', (order: Order) => {
  const memory = order.memoryMiB === undefined ? undefined : new Memory(order, order.memoryMiB)
  if (watched.push({ order, memory, members: [] }) === 1) setTimeout(keepLooking, PAUSE.leastMs)
})
parentPort?.postMessage('ready')
