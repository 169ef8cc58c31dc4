import { isUtf8 } from 'node:buffer'
import { closeSync, constants, fstatSync, openSync, readFileSync } from 'node:fs'
import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import { decode, decodeText, detectEncoding, encode } from '@oda/util/internal'

/** 4 MiB of text, saved as UTF-16. */
const SETTINGS_LIMIT = { bytes: 8 * 1024 * 1024 + 2, inWords: '4 MiB' }

/** The text of a file that a person saved for Oda, however it is encoded, or `undefined` if there is none. */
export async function readSavedText(path: string, catalog: Catalog): Promise<string | undefined> {
  const bytes = readSavedBytes(path, catalog)
  return bytes && decodeText(bytes)
}

/** The bytes of a file after `edit` has changed its text, with the encoding and byte order mark that it had. */
export function editSavedText(bytes: Buffer, edit: (text: string) => string): Buffer {
  const { encoding: declared, bomBytes } = detectEncoding(bytes)
  const { text, encoding } = decode(bytes.subarray(bomBytes), declared, bomBytes > 0)
  return Buffer.concat([bytes.subarray(0, bomBytes), encode(edit(text), encoding)])
}

/** Whether `decodeText` has to take these bytes for Windows-1252. */
export function isNotUnicode(bytes: Buffer): boolean {
  return detectEncoding(bytes).encoding === 'utf-8' && !isUtf8(bytes)
}

export function readSavedBytes(path: string, catalog: Catalog, limit = SETTINGS_LIMIT): Buffer | undefined {
  let problem: string
  let fd: number | undefined
  try {
    // Otherwise opening a named pipe would wait for a writer.
    fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
    const found = fstatSync(fd)
    if (found.isFile() && found.size <= limit.bytes) return readFileSync(fd)
    problem = found.isFile() ? `it is larger than the limit of ${limit.inWords}` : 'it is not a regular file'
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined
    problem = messageOf(error)
  } finally {
    if (fd !== undefined) closeSync(fd)
  }
  throw new Refusal(catalog, 'SAVED_FILE_UNREADABLE', { path, problem })
}
