import { isOwnServer } from '@oda/loopback/internal'
import { inTurn } from './files/turns.js'
import { timeOfWrite } from './files/version.js'

/** What all chats of a host must agree on. Services that run in another process ask the host for it. */
export interface Commons {
  /** Runs `change` after every earlier change to the file at this real path. A turn may lapse: `keepTurn` returns with it in hand. */
  inTurn<T>(
    path: string,
    signal: AbortSignal | undefined,
    change: (keepTurn: () => void) => Promise<T>,
  ): Promise<T>
  /** The time that a file is to have which the kernel has just given this one. */
  readonly timeOfWrite: (mtimeNs: bigint) => bigint
  readonly isOwnServer: (url: URL) => boolean
}

export const ownCommons: Commons = { inTurn, timeOfWrite, isOwnServer }
