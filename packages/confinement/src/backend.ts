import type { ChildProcess } from 'node:child_process'
import type { Enforcement, ProcessExit, SandboxOffers } from '@oda/protocol'
import type { Extent } from './caps/order.js'
import type { Layout } from './layout.js'
import type { ChatShare } from './sharing/chat-share.js'

/** One way of applying limits. It describes a launch; `process/` owns the process from then on. */
export interface Backend {
  readonly name: string
  enforcement(mode: Layout['mode']): Enforcement
  gaps(layout: Layout): string[]
  /** What works while the network is denied. */
  offers?(layout: Layout): SandboxOffers
  /** Folders whose later entries a process that has already started cannot use. */
  frozenFolders?(layout: Layout): string[]
  launch(job: Job): Launch
}

/** A backend that a probe has seen work, or the reason and the fix. */
export interface Probed {
  readonly backend?: Backend
  readonly detail: string
}

/** A command with every default filled in. */
export interface Job {
  readonly layout: Layout
  readonly argv: readonly [string, ...string[]]
  readonly cwd: string
  readonly env: Readonly<Record<string, string>>
  readonly channel: boolean
  /** A command, as opposed to a program's run. */
  readonly toolchain: boolean
  /** Absent for a process of no chat. */
  readonly chat: ChatShare | undefined
  /** Absent in Full access. */
  readonly temp: Temp | undefined
}

export interface Temp {
  /** Holds the temp folders of all confined processes, so the backend hides it if it can. */
  readonly parent: string
  /** The one in it that this process may use. Absent in Read Only. */
  readonly own: string | undefined
}

export interface Launch {
  readonly file: string
  readonly args: readonly string[]
  /** The variables of `file`, which runs before any limit applies. */
  readonly env: Readonly<Record<string, string>>
  readonly cwd: string
  /** Pipes for the backend's own use, from descriptor 4 on. */
  readonly extraPipes?: number
  /** The mark by which the watchdog finds processes whose group it does not know; see `process/marked-tree.ts`. */
  readonly mark?: number
  track(child: ChildProcess, pid: number): ProcessTree
}

/** A process and all that it started. `terminate` and `kill` are called only while its pid is still ours. */
export interface ProcessTree {
  /** Absent where there is no /proc to find its processes in. */
  readonly extent?: Extent
  /** How many run now, without the sandbox's own. Absent where `extent` is. */
  count?(): number
  terminate(): void
  kill(): void
  /** Called in the very turn in which the process is reaped. Kills the rest; resolves to the pids that would not die. */
  sweep(): Promise<number[]>
  explain?(exit: ProcessExit): ProcessExit
}
