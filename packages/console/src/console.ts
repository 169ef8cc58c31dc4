import type { Catalog } from '@oda/error-catalog'
import type { HistoryStore } from '@oda/history'
import type { AccessMode, Approve, Chat } from '@oda/runtime'
import type { KeepPackage } from './keep-package.js'
import type { ServerControls } from './server-controls.js'

export interface ConsoleOptions {
  /** Shown on the page. A package that is saved to a relative path goes here. */
  readonly workspace: string
  /** The mode that the editor starts in. */
  readonly mode: AccessMode
  /** Default: any free one. */
  readonly port?: number | undefined
  /** Words failures and refusals, such as `oda.layers.catalog`. Default: the standard one. */
  readonly catalog?: Catalog | undefined
  /** The record, such as `oda.history`. With it Activity shows earlier chats too. */
  readonly history?: HistoryStore | undefined
  /** Where the editor's draft is kept. Default: nowhere, so that it lasts as long as this console. */
  readonly stateFolder?: string | undefined
  /** The runtime's time limits, which bound the editor's time budget. Default: the standard ones. */
  readonly limits?:
    | { readonly timeoutMs?: number | undefined; readonly maxTimeoutMs?: number | undefined }
    | undefined
  /** For the Servers view. */
  readonly servers?: ServerControls | undefined
  /** Without it, no package has a Keep button. */
  readonly keepPackage?: KeepPackage | undefined
  /** Opens a chat for the editor, when no attached chat has the chosen mode. Its questions wait on the page. */
  readonly openChat: (options: { mode: AccessMode; approve: Approve }) => Chat | Promise<Chat>
}

export interface OdaConsole {
  /** With the token. Whoever has it can answer questions and run code, so keep it from the agent. */
  readonly url: string
  /** Shows a chat on the page, until it closes. */
  attach(chat: Chat, label: string): void
  /** Opens the editor's chat now, so that its packages are on the page before anything has run. */
  openEditorChat(): Promise<Chat>
  /** Stops serving, and closes the chats that it opened. */
  close(): Promise<void>
}
