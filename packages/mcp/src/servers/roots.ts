import { realpathSync, statSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { ServerConfig } from '@oda/config'
import { holdsHome, withHomeFolder } from '@oda/util/internal'

/** What may stand around a path in an argument: `--dir=/a,/b`, `/a:/mounted`, or a command line for a shell. */
const SEPARATORS = /[\s=,:;"'[\]]+/
/** These name a folder without saying where the server may work. */
const USUAL_VARIABLES = /^(HOME|TMPDIR|TEMP|TMP|\w*_HOME|(PYTHON|NODE_)?PATH)$/

export type Root = { uri: string; name: string }

/**
 * The folders that a server is told to work in, or nothing if it is not offered roots at all. A server may replace the
 * folders on its command line with the roots, as the official filesystem server does. So one whose config names another
 * folder gets no roots, and neither does any server when the workspace holds the whole home folder.
 */
export function rootsFor(config: ServerConfig, workspace: string): Root[] | undefined {
  const isWithheld = (): boolean =>
    holdsHome(workspace) || foldersNamedBy(config).some(folder => folder !== workspace)
  const folders = config.roots ?? (isWithheld() ? [] : [workspace])
  if (folders.length === 0) return undefined
  return folders
    .map(folder => resolve(workspace, withHomeFolder(folder)))
    .map(folder => ({ uri: pathToFileURL(folder).href, name: basename(folder) }))
}

function foldersNamedBy(config: ServerConfig): string[] {
  if (!('command' in config)) return []
  const { args = [], env = {}, cwd = '.' } = config
  const values = Object.entries(env).flatMap(([name, value]) => (USUAL_VARIABLES.test(name) ? [] : [value]))
  return [...args, ...values]
    .flatMap(text => [text, text.slice(text.indexOf('=') + 1), ...text.split(SEPARATORS)])
    .filter(word => word !== '')
    .flatMap(word => realFolder(resolve(cwd, withHomeFolder(word))) ?? [])
}

/** Without links, as the workspace is. */
function realFolder(path: string): string | undefined {
  try {
    return statSync(path).isDirectory() ? realpathSync(path) : undefined
  } catch {
    // Most words are no path at all.
    return undefined
  }
}
