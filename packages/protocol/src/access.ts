import * as z from 'zod'

/** What may be changed on disk, from the narrowest mode to the widest. */
export const accessModeSchema = z.enum(['read-only', 'workspace-write', 'full-access'])
export type AccessMode = z.infer<typeof accessModeSchema>

export const networkSchema = z.enum(['deny', 'allow'])
export type Network = z.infer<typeof networkSchema>

/** What can be read: every file that is not hidden, or only the workspace, the system's programs and `readable`. */
export const readsSchema = z.enum(['all', 'workspace'])
export type Reads = z.infer<typeof readsSchema>

export const backendChoiceSchema = z.enum(['auto', 'bubblewrap', 'landlock', 'seatbelt'])
export type BackendChoice = z.infer<typeof backendChoiceSchema>

/** How well the file limits hold. `none` where no limits were applied: Full access, or a run that never started. */
export const enforcementSchema = z.enum(['full', 'partial', 'none'])
export type Enforcement = z.infer<typeof enforcementSchema>

/** The limits on one process or file operation. In Full access only `memoryMiB` and `processes` apply. */
export interface Access {
  readonly mode: AccessMode
  /** An absolute path, and a real one where `reads` is `workspace`. Processes start here and relative paths count from here. */
  readonly workspace: string
  readonly network: Network
  /** Absolute paths of files and folders that may be neither read nor changed, such as config and tokens. They need not exist. */
  readonly hidden?: readonly string[]
  /** Absolute paths that may not be changed even inside a writable workspace, because Oda later loads them unconfined. */
  readonly readOnly?: readonly string[]
  /** Absolute paths of more folders that Workspace Write may change. Hidden and read-only paths hold in them too. */
  readonly writable?: readonly string[]
  /** Default: `all`. */
  readonly reads?: Reads
  /** Real paths of more folders and files that can be read where `reads` is `workspace`. Hidden paths hold in them too. */
  readonly readable?: readonly string[]
  /** Caps the memory of a process together with all that it starts. Default: no cap. */
  readonly memoryMiB?: number
  /** Caps how many processes it has at one time, itself included. Default: no cap. */
  readonly processes?: number
  /** Hosts that can be reached although the network is denied: `name`, `*.name` or an address, each with an optional port. */
  readonly allowHosts?: readonly string[]
  /** More variables for commands: `NAME` passes on the host's value, and `NAME=value` sets one. */
  readonly commandEnv?: readonly string[]
  /** Processes with the same id share a loopback, and its commands a temp folder, until `Confinement.release`. */
  readonly chatId?: string
}
