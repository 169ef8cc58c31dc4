import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome']

/** The browser for the console's tests: `ODA_BROWSER`, or a Chromium on the `PATH`. */
export function findBrowser(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? []
  const onPath = NAMES.flatMap(name => folders.map(folder => join(folder, name)))
  return process.env.ODA_BROWSER || onPath.find(path => existsSync(path))
}
