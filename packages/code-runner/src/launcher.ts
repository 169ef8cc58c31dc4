import type { Duplex, Readable } from 'node:stream'
import type { Access, Enforcement, ProcessExit, Restriction } from '@oda/protocol'

/** Starts the processes that programs run in. The runner sees only byte streams, so they can be anywhere. */
export interface Launcher {
  /** The restrictions that it upholds. A run under any other is refused. */
  readonly enforces?: readonly Restriction[] | undefined
  /** Rejects with the refusal `SANDBOX_UNAVAILABLE` if the access cannot be enforced. */
  launch(access: Access, limits: { readonly heapMiB: number }): Promise<RunProcess>
  /**
   * Names what the paths of `access` lead to at this moment. A process started ahead is used only while the
   * answer stays the same.
   */
  fingerprint?(access: Access): string
  /** Removes what the processes with this `Access.chatId` shared. Without it, `launch` is given no such id. */
  release?: ((chatId: string) => Promise<void>) | undefined
}

/** A fresh process that speaks the runner's protocol. Its streams never raise an unhandled `error` event. */
export interface RunProcess {
  readonly backend: string
  readonly enforcement: Enforcement
  /** Carries the frames. */
  readonly channel: Duplex
  /** These two carry what the program prints, and end when the process is gone. */
  readonly stdout: Readable
  readonly stderr: Readable
  /** Whether the process can send its value in parts. It is asked to only if so. */
  readonly sendsParts?: boolean | undefined
  /** Never rejects. */
  readonly exited: Promise<ProcessExit>
  /** Kills the process and all that it started, and resolves once they are gone. */
  end(): Promise<void>
  keepHostAlive(keep: boolean): void
}
