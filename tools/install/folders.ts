import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export const scratchFolder = (): string => realpathSync(mkdtempSync(join(tmpdir(), 'oda-install-')))

/** Makes `folder` with `files` in it, and returns its path. An object is written as JSON. */
export function writeFolder(folder: string, files: Record<string, string | object> = {}): string {
  mkdirSync(folder, { recursive: true })
  for (const [name, content] of Object.entries(files))
    writeFileSync(
      join(folder, name),
      typeof content === 'string' ? content : JSON.stringify(content, null, 2),
    )
  return folder
}
