/** What the host asks of the launcher, as JSON in the variable `ODA_PLAN`. The command is the launcher's arguments. */
export interface Plan {
  /** Uses no feature of a later Landlock than this. */
  readonly abi: number
  /** Tells the command the ABI in use and the path of koffi's addon, in the variable `ODA_PROBE`. */
  readonly probing: boolean
  readonly host: { readonly pid: number; readonly group: number }
  /** What the watchdog finds the command by; see `process/marked-tree.ts`. */
  readonly mark: number
  readonly writable: readonly string[]
  readonly hidden: readonly string[]
  /** If set, nothing else can be read or listed, but for what is writable. */
  readonly readable: readonly string[] | undefined
  readonly network: boolean
  /** Without a network, the folders in which Unix sockets work. With none, no such socket can be made. */
  readonly socketFolders: readonly string[]
  readonly metadata: boolean
  /** Whether descriptor 3 is for the command. If not, it is one of Node's own. */
  readonly channel: boolean
  readonly cwd: string
  readonly env: Readonly<Record<string, string>>
}

/** The first Landlock ABI with each feature. */
export const abiWith = { refer: 2, truncate: 3, deviceIoctl: 5, signalScope: 6, unixSockets: 9 } as const
