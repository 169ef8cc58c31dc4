import { defaultCatalog, messageOf, Refusal } from '@oda/error-catalog'
import { STORAGE_CHARACTERS, storedCharacters } from '../../frame-limits.js'
import type { StorageArea, StorageChanges } from '../../frame-wire.js'
import type { Snapshot } from '../../wire.js'

const PREFIX = 'oda-package:'
const AREAS = ['localStorage', 'sessionStorage'] as const

/** Ids start again with each Oda, which may get an earlier one's port, so the console's own id is part of the key. */
export const storageKeyOf = (consoleId: string, plugin: { chatId: string; pluginId: string }): string =>
  PREFIX + JSON.stringify([consoleId, plugin.chatId, plugin.pluginId])

/** Deletes what was kept for plugins that are gone. */
export function sweepStorage({ consoleId, plugins }: Snapshot): void {
  const wanted = new Set(plugins.map(plugin => storageKeyOf(consoleId, plugin)))
  try {
    for (const area of AREAS)
      for (const key of Object.keys(window[area]))
        if (key.startsWith(PREFIX) && !wanted.has(key)) window[area].removeItem(key)
  } catch {
    // Storage is switched off, so nothing was kept.
  }
}

/** One frame's way to its plugin's items, which are one entry in each of the page's storages. */
export class PackageStorage {
  /** To the plugin's other frames, in this tab and in others. */
  readonly #others: Record<StorageArea, BroadcastChannel>

  constructor(
    private readonly key: string,
    onChanges: (area: StorageArea, changes: StorageChanges) => void,
  ) {
    const channel = (area: StorageArea, name: string): BroadcastChannel =>
      Object.assign(new BroadcastChannel(name), {
        onmessage: ({ data }: MessageEvent<StorageChanges>) => onChanges(area, data),
      })
    this.#others = {
      localStorage: channel('localStorage', key),
      // The time of its loading tells this tab from the others, which have their own session.
      sessionStorage: channel('sessionStorage', key + performance.timeOrigin),
    }
  }

  read(area: StorageArea): [string, string][] {
    try {
      return JSON.parse(window[area].getItem(this.key) ?? '[]') as [string, string][]
    } catch {
      return []
    }
  }

  write(area: StorageArea, changes: StorageChanges): void {
    const items = new Map(this.read(area))
    for (const [key, value] of changes) {
      if (value === null) items.delete(key)
      else items.set(key, value)
    }
    if (storedCharacters(items) > STORAGE_CHARACTERS)
      throw new Refusal(defaultCatalog, 'BROWSER_HALF_STORAGE_FULL', { area, limit: STORAGE_CHARACTERS })
    this.#others[area].postMessage(changes)
    try {
      window[area].setItem(this.key, JSON.stringify([...items]))
    } catch (error) {
      throw new Refusal(defaultCatalog, 'BROWSER_HALF_NOT_STORED', { area, problem: messageOf(error) })
    }
  }

  close(): void {
    for (const area of AREAS) this.#others[area].close()
  }
}
