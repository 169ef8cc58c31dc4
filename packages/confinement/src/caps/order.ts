/** How Linux tells which processes belong to a command, whatever became of their parents and sessions. */
export type Extent =
  /** All below the leader's one child, which is PID 1 of a namespace. Those two are the sandbox's own. */
  | { readonly kind: 'namespace' }
  /** The leader's process group, which nothing can leave. */
  | { readonly kind: 'group' }
  /** All that carry the mark; see `process/marked-tree.ts`. */
  | { readonly kind: 'mark'; readonly mark: number }

export interface Caps {
  readonly memoryMiB: number | undefined
  readonly processes: number | undefined
  /** This many processes are allowed on top of `processes`. */
  readonly helpers: number
  readonly tempFolder: string | undefined
  /** By the wall clock, as files are dated. */
  readonly startedAt: number
}

/** What the host asks of the watcher's thread for one command. */
export interface Order extends Caps {
  readonly leader: number
  readonly extent: Extent
  /** One of `states`, in shared memory: the host must know why a process died in the turn in which it reaps it. */
  readonly state: Int32Array
}

/** `watched` changes once: by the watcher to the cap that was passed, or by the host to `dropped`. */
export const states = { watched: 0, dropped: 1, memoryMiB: 2, processes: 3 } as const
