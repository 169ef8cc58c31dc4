import { messageOf } from '@oda/error-catalog'
import type { FolderReader } from '@oda/services/internal'

export const SAVED_FOLDER = '.oda/programs'

export const savedLimits = {
  files: 200,
  folders: 100,
  entriesInFolder: 2000,
  fileBytes: 256 * 1024,
  bytes: 4 * 1024 * 1024,
  exportsInFile: 50,
  /** For one listing. Files that it did not reach are parsed by the next. */
  parsingMs: 10_000,
} as const

/** Declaration files have nothing to run. */
const PROGRAM = /(?<!\.d)\.[cm]?[jt]s$/

export interface SavedFile {
  /** From the workspace. */
  readonly path: string
  /** Changes when the file does. Undefined for a link that leads nowhere, or to something hidden. */
  readonly version: string | undefined
}

interface Reports {
  notice(this: void, text: string): void
  unlisted(path: string, reason: string): void
  /** `path` is the first that a limit left out. */
  full(path: string): void
}

/** The source files of the saved folder, those nearest its top first. */
export async function findSavedFiles(reader: FolderReader, reports: Reports): Promise<SavedFile[]> {
  const files: SavedFile[] = []
  const folders = [SAVED_FOLDER]
  /** Links can lead to one place twice, or in a circle. */
  const seen = new Set<string>()
  let bytes = 0
  for (const [index, folder] of folders.entries()) {
    if (index === savedLimits.folders) {
      reports.full(folder)
      break
    }
    const entries = await reader.entries(folder, reports.notice).catch((error: unknown) => {
      reports.unlisted(folder, messageOf(error))
      return []
    })
    for (const { name, type, real, version, size = 0 } of entries) {
      const path = `${folder}/${name}`
      if (seen.has(real)) continue
      if (type === 'directory' && name !== 'node_modules' && name !== '.git') folders.push(path)
      else if (type === 'directory' || !PROGRAM.test(name)) continue
      else {
        // A file that is too large is refused unread.
        if (size <= savedLimits.fileBytes) bytes += size
        if (files.length === savedLimits.files || bytes > savedLimits.bytes) {
          reports.full(path)
          return files
        }
        files.push({ path, version })
      }
      seen.add(real)
    }
  }
  return files
}
