/** The height of every frame. It never changes, so nothing that is sized by the window can grow with it. */
export const WINDOW_PIXELS = 720

/** For all the cleanups of one frame. */
export const CLEANUP_MS = 1000

/** Of keys and values, in each of a package's two storages. */
export const STORAGE_CHARACTERS = 1024 * 1024

export function storedCharacters(items: ReadonlyMap<string, string>): number {
  let sum = 0
  for (const [key, value] of items) sum += key.length + value.length
  return sum
}
