import { resolve } from 'node:path'
import { type Catalog, Refusal } from '@oda/error-catalog'
import { withHomeFolder } from '@oda/util/internal'

/** The folder that a person means by what they typed. */
export function folderToSaveIn(typed: string, workspace: string, catalog: Catalog): string {
  const path = typed.trim()
  if (path === '' || /\/\s+\/|\p{Cc}/u.test(path)) throw new Refusal(catalog, 'SAVE_FOLDER_BLANK', {})
  const spelt = withHomeFolder(path.replace(/^\$(?:HOME|\{HOME\})(?=\/|$)/, '~'))
  if (/^[~$"']/.test(spelt)) throw new Refusal(catalog, 'SAVE_FOLDER_NEEDS_SHELL', { typed: path })
  return resolve(workspace, spelt)
}
