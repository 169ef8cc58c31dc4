import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import type { Access, Command, ConfinedProcess, RefusedHost } from '@oda/protocol'
import type { Backend } from '../backend.js'
import { isCapped } from '../caps/cap-watch.js'
import { startProcess } from '../process/start-process.js'
import { ChatShare } from './chat-share.js'
import { WaitingShells } from './waiting-shells.js'

/** Starts processes with what their chats share, and keeps that until a chat is released. */
export class ChatShares {
  readonly #catalog: Catalog
  readonly #chats = new Map<string, ChatShare>()
  readonly #waiting: WaitingShells

  constructor(catalog: Catalog) {
    this.#catalog = catalog
    this.#waiting = new WaitingShells(catalog)
  }

  start(backend: Backend, access: Access, command: Command): ConfinedProcess {
    const { chatId } = access
    if (chatId === undefined) return startProcess(backend, access, command, this.#catalog)
    const chat = this.#chats.get(chatId) ?? new ChatShare()
    this.#chats.set(chatId, chat)
    // The processes of a shell that waits would count against the command that it becomes.
    return command.toolchain && access.mode !== 'full-access' && !isCapped(access)
      ? this.#waiting.start({ backend, access, chat }, command)
      : startProcess(backend, access, command, this.#catalog, chat)
  }

  takeRefusedHosts(chatId: string): RefusedHost[] {
    return this.#chats.get(chatId)?.takeRefused() ?? []
  }

  async release(chatId: string): Promise<void> {
    const chat = this.#chats.get(chatId)
    if (!chat) return
    this.#chats.delete(chatId)
    await this.#waiting.release(chat)
    await chat.close().catch((error: unknown) => {
      throw new Refusal(this.#catalog, 'SANDBOX_CLEANUP_FAILED', { detail: messageOf(error) })
    })
  }
}
