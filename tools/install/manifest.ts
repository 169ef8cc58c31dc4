import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

type Ranges = Readonly<Record<string, string>>

export interface Manifest {
  readonly name: string
  readonly version: string
  readonly exports?: Readonly<Record<string, unknown>>
  readonly dependencies?: Ranges
  readonly peerDependencies?: Ranges
  readonly devDependencies?: Ranges
}

export const readManifest = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest

export const packageFolders = (repository: string): string[] =>
  readdirSync(join(repository, 'packages')).map(name => join(repository, 'packages', name))
