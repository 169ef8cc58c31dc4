import { dirname, resolve } from 'node:path'
import { withHomeFolder } from '@oda/util/internal'
import { type ConfigFile, editConfig } from './edit-config.js'
import { editJson } from './edit-json.js'
import { parseWrittenConfig, type WrittenConfig } from './policy-file.js'
import { fileSchema } from './schema.js'
import { SettingsFile } from './settings.js'
import { withShellPaths } from './shell-paths.js'
import { expand } from './variables.js'

interface ListRequest extends ConfigFile {
  readonly folder: string
  /** A folder whose place in the list it takes. */
  readonly replaces?: string | undefined
  /** What `${workspaceFolder}` stands for. */
  readonly workspace: string
}

/** Puts a folder under `packages` in the config, unless it is there. Resolves to the config as it then is. */
export async function listPackage({
  folder,
  replaces,
  workspace,
  ...file
}: ListRequest): Promise<WrittenConfig> {
  const { path, catalog } = file
  const { env } = process
  const foldersIn = (text: string): string[] =>
    new SettingsFile(text, path, catalog)
      .parse(fileSchema)
      .packages.map(written => expand(withShellPaths(written, env), { env, workspace }).text)
      .map(spelt => resolve(dirname(path), withHomeFolder(spelt)))
  const { after } = await editConfig(file, {
    edit(text) {
      const folders = foldersIn(text)
      if (folders.includes(folder)) return text
      if (parseWrittenConfig(text, path, catalog).others.packages === undefined)
        return editJson(text, ['packages'], [folder])
      const place = replaces === undefined ? -1 : folders.indexOf(replaces)
      return editJson(text, ['packages', place < 0 ? folders.length : place], folder)
    },
    lost: text => (foldersIn(text).includes(folder) ? undefined : `the folder ${folder}`),
  })
  return parseWrittenConfig(after, path, catalog)
}
