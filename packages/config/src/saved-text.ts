import { isUtf8 } from 'node:buffer'
import { readFile, stat } from 'node:fs/promises'
import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import { decodeText, detectEncoding } from '@oda/util/internal'

/** 4 MiB of text, saved as UTF-16. */
const MOST_BYTES = 8 * 1024 * 1024 + 2

/** The text of a file that a person saved for Oda, however it is encoded, or `undefined` if there is none. */
export async function readSavedText(path: string, catalog: Catalog): Promise<string | undefined> {
  const bytes = await readSavedBytes(path, catalog)
  return bytes && decodeText(bytes)
}

/** Whether `decodeText` has to take these bytes for Windows-1252. */
export function isNotUnicode(bytes: Buffer): boolean {
  return detectEncoding(bytes).encoding === 'utf-8' && !isUtf8(bytes)
}

export async function readSavedBytes(path: string, catalog: Catalog): Promise<Buffer | undefined> {
  let problem: string
  try {
    const found = await stat(path)
    if (found.isFile() && found.size <= MOST_BYTES) return await readFile(path)
    problem = found.isFile() ? 'it is larger than the limit of 4 MiB' : 'it is not a regular file'
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined
    problem = messageOf(error)
  }
  throw new Refusal(catalog, 'SAVED_FILE_UNREADABLE', { path, problem })
}
