import type { RefusedHost } from '@oda/protocol'
import type { Loopback } from '../bubblewrap/loopback.js'
import { kindOf } from '../paths.js'
import { makeTempFolder, removeTempFolder } from '../process/temp-folder.js'
import { type Watch, watch } from '../process/watchdog.js'

const KEPT_REFUSALS = 3

/** What the processes of one chat have in common. Each part is made when it is first needed. */
export class ChatShare {
  readonly #loopbacks = new Map<string, { loopback: Loopback; letGo: () => Promise<void> }>()
  readonly #refused = new Map<string, RefusedHost>()
  #folder: string | undefined
  #watched: Watch | undefined

  /** Made anew if something, such as the system's cleaner, has removed it. */
  tempFolder(): string {
    if (this.#folder !== undefined && kindOf(this.#folder) === 'folder') return this.#folder
    const watched = (this.#watched ??= watch())
    return (this.#folder = makeTempFolder(folder => watched.update({ folder })))
  }

  /** Processes that may reach different hosts do not share a loopback, since the proxy is on it. */
  loopback(allowHosts: readonly string[], open: () => Loopback): Loopback {
    const key = JSON.stringify(allowHosts)
    const kept = this.#loopbacks.get(key)?.loopback
    if (kept?.isUsable) return kept
    const loopback = open()
    this.#loopbacks.set(key, { loopback, letGo: loopback.hold() })
    return loopback
  }

  noteRefused(refused: RefusedHost): void {
    if (this.#refused.size < KEPT_REFUSALS) this.#refused.set(refused.host, refused)
  }

  takeRefused(): RefusedHost[] {
    const refused = [...this.#refused.values()]
    this.#refused.clear()
    return refused
  }

  async close(): Promise<void> {
    await Promise.all([...this.#loopbacks.values()].map(({ letGo }) => letGo()))
    if (this.#folder !== undefined) await removeTempFolder(this.#folder)
    this.#watched?.release()
  }
}
