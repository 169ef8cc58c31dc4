import { defaultCatalog } from '@oda/error-catalog'
import { type FileEntry, fileSchema } from './schema.js'
import { createSecrets } from './secrets.js'
import { permittedServers } from './server-lists.js'
import { SettingsFile } from './settings.js'
import { Warnings } from './warnings.js'

export interface ConfigPreview {
  readonly settings: FileEntry
  /** Whether the config's lists of allowed and excluded servers leave this one. */
  readonly permits: (server: string) => boolean
}

/** Checks the text of a config that may not be saved yet. Fills in no variable and touches no file. */
export function previewConfig(text: string, path: string): ConfigPreview {
  const file = new SettingsFile(text, path, defaultCatalog)
  const reading = { env: {}, workspace: '', file, secrets: createSecrets(), warnings: new Warnings(file) }
  return {
    settings: file.parse(fileSchema),
    permits: server => permittedServers([server], reading).length > 0,
  }
}
