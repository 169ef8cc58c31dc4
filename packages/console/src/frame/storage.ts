import { defaultCatalog } from '@oda/error-catalog'
import { STORAGE_CHARACTERS } from '../frame-limits.js'
import type { StorageArea, StorageChanges } from '../frame-wire.js'

/**
 * Gives the window a storage, which a frame without an origin lacks. Reads come from a copy in the frame, and `save`
 * gets the writes in batches. Returns the way in for what the package's other frames write.
 */
export function installStorage(
  area: StorageArea,
  stored: StorageChanges,
  save: (changes: StorageChanges) => void,
): (changes: StorageChanges) => void {
  const items = new Map<string, string>()
  const unsaved = new Map<string, string | null>()
  let characters = 0

  const cost = (key: string, value: string | null = null): number =>
    value === null ? 0 : key.length + value.length

  function put(key: string, value: string | null): void {
    characters += cost(key, value) - cost(key, items.get(key))
    if (value === null) items.delete(key)
    else items.set(key, value)
  }

  function write(key: string, value: string | null): true {
    if (value === (items.get(key) ?? null)) return true
    if (characters + cost(key, value) - cost(key, items.get(key)) > STORAGE_CHARACTERS) {
      const message = defaultCatalog.message('BROWSER_HALF_STORAGE_FULL', { area, limit: STORAGE_CHARACTERS })
      throw Object.assign(new Error(message), { name: 'QuotaExceededError' })
    }
    put(key, value)
    if (unsaved.size === 0)
      queueMicrotask(() => {
        save([...unsaved])
        unsaved.clear()
      })
    unsaved.set(key, value)
    return true
  }

  const methods = {
    get length(): number {
      return items.size
    },
    key: (index: number): string | null => [...items.keys()][index] ?? null,
    getItem: (key: unknown): string | null => items.get(String(key)) ?? null,
    setItem: (key: unknown, value: unknown): void => void write(String(key), String(value)),
    removeItem: (key: unknown): void => void write(String(key), null),
    clear(): void {
      for (const key of items.keys()) write(key, null)
    },
  }
  // Items are properties too, as on the browser's own.
  const storage = new Proxy(Object.create(methods) as object, {
    get: (target, key): unknown => (key in target ? Reflect.get(target, key) : items.get(String(key))),
    set: (_target, key, value) => write(String(key), String(value)),
    deleteProperty: (_target, key) => write(String(key), null),
    has: (target, key) => key in target || items.has(String(key)),
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: (_target, key) =>
      items.has(String(key))
        ? { value: items.get(String(key)), writable: true, enumerable: true, configurable: true }
        : undefined,
  })
  Object.setPrototypeOf(methods, Storage.prototype)
  Object.defineProperty(window, area, { value: storage, configurable: true, enumerable: true })
  for (const [key, value] of stored) put(key, value)

  return changes => {
    for (const [key, newValue] of changes) {
      const oldValue = items.get(key) ?? null
      put(key, newValue)
      const event = new StorageEvent('storage', { key, oldValue, newValue })
      window.dispatchEvent(Object.defineProperty(event, 'storageArea', { value: storage }))
    }
  }
}
