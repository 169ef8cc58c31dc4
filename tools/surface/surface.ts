import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { root } from '../root.js'
import { recordContracts } from './record/contracts.js'
import { recordTypes } from './record/types.js'

/** Everything that users write programs against, as the text of each file of a record. */
export type Surface = Readonly<Record<string, string>>

export const CURRENT_FOLDER = join(root, 'surface/current')
/** Holds a record for each release. */
export const RELEASED_FOLDER = join(root, 'surface/released')

export async function surfaceOf(builtCheckout: string): Promise<Surface> {
  return { ...recordTypes(builtCheckout), ...(await recordContracts(builtCheckout)) }
}

export function readSurface(folder: string): Surface {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter(path => statSync(join(folder, path)).isFile())
      .map(path => [path, readFileSync(join(folder, path), 'utf8')]),
  )
}

export function writeSurface(folder: string, surface: Surface): void {
  for (const [path, text] of Object.entries(surface)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text, { flag: 'wx' })
  }
}
