import type { Transport } from '@modelcontextprotocol/client'

/** `auto` asks for 2026-07-28 and falls back; `legacy` opens with `initialize`, as revisions up to 2025-11-25 do. */
export type Opening = 'auto' | 'legacy'

/** The way to one running server: a process, or a URL. */
export interface Link {
  /** The openings to try, in order, for as long as the server turns them down. */
  readonly openings: readonly Opening[]
  /** Resolves with the cause if the server goes away by itself. */
  readonly lost: Promise<string>
  /** A transport for one opening. It replaces the one before, and closing it leaves the server running. */
  transport(): Transport
  /** What the server has said outside the protocol, to follow a cause. May be empty. */
  lastWords(): string
  /** Never rejects. */
  close(): Promise<void>
}
