import type { RequestId, Transport } from '@modelcontextprotocol/client'

const MESSAGE_MIB = 128
/** The largest message that is read from a server, on any transport. */
export const MESSAGE_BYTES = MESSAGE_MIB * 2 ** 20
export const TOO_LONG = `it sent a message of more than ${MESSAGE_MIB} MiB`

/** `auto` asks for 2026-07-28 and falls back; `legacy` opens with `initialize`, as revisions up to 2025-11-25 do. */
export type Opening = 'auto' | 'legacy'

/** Takes what a server sends, unparsed. Over HTTP, `request` is the one in whose response it came. */
export interface Inbox {
  /** Takes a line or an event. Returns whether it was an answer. */
  receive(bytes: Buffer, request?: RequestId): boolean
  /** Takes a body that is all the answer that `request` will get. */
  receiveWhole(bytes: Buffer, request: RequestId): void
  /** Takes the body of an HTTP error, for the details that it may hold. */
  receiveFailure(bytes: Buffer, request: RequestId): void
  /** The server has accepted `request` without an answer. One may still come on another stream. */
  postpone(request: RequestId): void
  fail(request: RequestId, problem: string): void
}

/** The way to one running server: a process, or a URL. */
export interface Link {
  /** The openings to try, in order, for as long as the server turns them down. */
  readonly openings: readonly Opening[]
  /** Called when the openings have failed. Changes to another transport and its openings, or throws what to report. */
  fallBack?(failure: unknown): void
  /** Resolves with the cause if the server goes away by itself. */
  readonly lost: Promise<string>
  /** A transport for one opening. It replaces the one before, and closing it leaves the server running. */
  transport(inbox: Inbox): Transport
  /** What has arrived of a line that the server has not ended. */
  unfinished?(): Buffer | undefined
  /** What the server has said outside the protocol, to follow a cause. May be empty. */
  lastWords(): string
  /** Never rejects. */
  close(): Promise<void>
}
