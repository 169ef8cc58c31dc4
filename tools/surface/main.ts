import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { root } from '../root.js'
import { breaksBetween } from './judge/breaks.js'
import { CURRENT_FOLDER, RELEASED_FOLDER, readSurface, surfaceOf, writeSurface } from './surface.js'

const { release, from = root } = parseArgs({
  options: { release: { type: 'string' }, from: { type: 'string' } },
}).values

function refuse(message: string): never {
  console.error(message)
  process.exit(1)
}

const folder = release === undefined ? CURRENT_FOLDER : join(RELEASED_FOLDER, release)
if (release !== undefined && existsSync(folder))
  refuse(`The release "${release}" is on record already, and such a record is never rewritten.`)

const surface = await surfaceOf(resolve(from))
for (const name of readdirSync(RELEASED_FOLDER)) {
  const breaks = breaksBetween(readSurface(join(RELEASED_FOLDER, name)), surface)
  if (breaks.length > 0)
    refuse([`Nothing was written. This build breaks programs written for ${name}:`, ...breaks].join('\n  '))
}
if (release === undefined) rmSync(folder, { recursive: true, force: true })
writeSurface(folder, surface)
