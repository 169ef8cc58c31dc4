import { randomUUID } from 'node:crypto'
import { type Catalog, Refusal } from '@oda/error-catalog'
import type { AccessMode, Approve, Chat } from '@oda/runtime'
import { onAbort, workspaceIdOf } from '@oda/util/internal'
import type { ConsoleOptions } from '../console.js'
import type { Output, Snapshot } from '../wire.js'
import { WatchedChat } from './watched-chat.js'

const MOST_EDITOR_RUNS = 20

/** Leaves a question open for the page. */
const waitForThePage: Approve = ({ signal }) => new Promise(resolve => onAbort(signal, () => resolve(false)))

/** The chats on the page: the attached ones, and those that the editor opened. */
export class Chats {
  readonly #consoleId = randomUUID()
  readonly #watched = new Map<string, WatchedChat>()
  readonly #own = new Map<AccessMode, Promise<Chat>>()
  readonly #revisions = { toolsRevision: 0, serversRevision: 0, draftsRevision: 0, keptRevision: 0 }
  #editorRuns: Output<'run'>[] = []
  readonly #stopFollowingServers: (() => void) | undefined

  constructor(
    private readonly options: ConsoleOptions,
    private readonly catalog: Catalog,
    private readonly onChange: () => void,
  ) {
    this.#stopFollowingServers = options.servers?.subscribe?.(() => this.changed('serversRevision'))
  }

  /** Tells the pages to fetch something anew. */
  changed(revision: 'serversRevision' | 'draftsRevision' | 'keptRevision'): void {
    this.#revisions[revision]++
    this.onChange()
  }

  attach(chat: Chat, label: string): void {
    if (this.#watched.has(chat.id)) return
    const watched = new WatchedChat(chat, label, this.catalog, event => {
      if (event.type === 'chat-closed') this.#watched.delete(chat.id)
      if (event.type === 'chat-closed' || event.type === 'tools-changed') this.#revisions.toolsRevision++
      this.onChange()
    })
    this.#watched.set(chat.id, watched)
    this.#revisions.toolsRevision++
    this.onChange()
  }

  has(chatId: string): boolean {
    return this.#watched.has(chatId)
  }

  get(chatId: string): WatchedChat {
    const watched = this.#watched.get(chatId)
    if (!watched) throw new Refusal(this.catalog, 'CHAT_CLOSED', {})
    return watched
  }

  /** An agent's chat if one has this mode, so that the editor reaches its packages. */
  async forEditor(mode: AccessMode): Promise<Chat> {
    const attached = [...this.#watched.values()].findLast(({ chat }) => chat.mode === mode)
    if (attached) return attached.chat
    const opening = this.#own.get(mode) ?? this.#open(mode)
    this.#own.set(mode, opening)
    return opening.catch((error: unknown) => {
      this.#own.delete(mode)
      throw error
    })
  }

  startedInEditor(run: Output<'run'>): void {
    this.#editorRuns = [run, ...this.#editorRuns].slice(0, MOST_EDITOR_RUNS)
    this.onChange()
  }

  snapshot(): Snapshot {
    const all = [...this.#watched.values()]
    const parts = all.map(watched => watched.summarize())
    return {
      consoleId: this.#consoleId,
      workspace: this.options.workspace,
      workspaceId: workspaceIdOf(this.options.workspace),
      mode: this.options.mode,
      hasRecord: this.options.history?.list !== undefined,
      chats: all.map(({ chat, label, attachedAt }) => ({
        chatId: chat.id,
        label,
        mode: chat.mode,
        attachedAt,
      })),
      runs: parts.flatMap(part => part.runs),
      editorRuns: this.#editorRuns,
      calls: parts.flatMap(part => part.calls),
      jobs: parts.flatMap(part => part.jobs),
      questions: parts.flatMap(part => part.questions),
      plugins: parts.flatMap(part => part.plugins),
      ...this.#revisions,
    }
  }

  async close(): Promise<void> {
    this.#stopFollowingServers?.()
    for (const watched of this.#watched.values()) watched.stop()
    await Promise.allSettled([...this.#own.values()].map(async chat => (await chat).close()))
  }

  async #open(mode: AccessMode): Promise<Chat> {
    const chat = await this.options.openChat({ mode, approve: waitForThePage })
    this.attach(chat, 'Editor')
    return chat
  }
}
