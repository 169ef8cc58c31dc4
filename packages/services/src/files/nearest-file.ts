import { opendirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { nearestName } from '@oda/error-catalog'
import { Folder } from './folder.js'
import type { Guard, Target } from './guard.js'

/** A suggestion is not worth reading a huge folder for. */
const MAX_NAMES = 500

/** The neighbour that a missing `target` was probably meant to be. */
export function nearestFile(guard: Guard, { real }: Target): string | undefined {
  const parent = dirname(real)
  try {
    const names = someNamesIn(parent).filter(name => !guard.withholds(join(parent, name)))
    const nearest = nearestName(basename(real), names)
    return nearest === undefined ? undefined : guard.display(join(parent, nearest))
  } catch {
    return undefined
  }
}

function someNamesIn(real: string): string[] {
  const folder = Folder.open(real)
  try {
    const entries = opendirSync(folder.at('.'))
    const names: string[] = []
    try {
      for (let entry = entries.readSync(); entry && names.length < MAX_NAMES; entry = entries.readSync()) {
        names.push(entry.name)
      }
    } finally {
      entries.closeSync()
    }
    return names
  } finally {
    folder.close()
  }
}
