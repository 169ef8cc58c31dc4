import { existsSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { ownFile } from '@oda/util/internal'

/** Where Oda's own code lies. Oda loads it unconfined, so a run that could change it would escape at the next start. */
export function ownInstall(): string[] {
  const file = ownFile(import.meta.url)
  const marker = `${sep}node_modules${sep}`
  if (file.includes(marker)) return [file.slice(0, file.indexOf(marker) + marker.length - 1)]
  const packages = dirname(dirname(dirname(file)))
  if (existsSync(join(packages, 'services/src/own-install.ts')))
    return [packages, join(packages, '../node_modules')]
  // Bundled into an application's own file.
  return [file]
}
