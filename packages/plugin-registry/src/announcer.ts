import type { PluginStatus } from '@oda/types'
import type { Journal } from './journal.js'

/** Tells subscribers one plugin's status, unless it is the one that they last heard. */
export class Announcer {
  readonly #journal: Journal
  readonly #status: () => PluginStatus
  #lastJson = ''
  #due = false

  constructor(journal: Journal, status: () => PluginStatus) {
    this.#journal = journal
    this.#status = status
  }

  now(): void {
    const status = this.#status()
    const json = JSON.stringify(status)
    if (json === this.#lastJson) return
    this.#lastJson = json
    this.#journal.emit({ type: 'package-changed', status })
  }

  /** One event for all that a synchronous stretch registers or disposes of. */
  soon(): void {
    if (this.#due) return
    this.#due = true
    queueMicrotask(() => {
      this.#due = false
      this.now()
    })
  }
}
