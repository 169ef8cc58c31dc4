import { mkdirSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { homeFolder } from '@oda/util/internal'
import type { VariableSources } from './variables.js'

/** Oda's folder in the user's config folder. Programs and tools cannot read it. */
export function userConfigFolder({ XDG_CONFIG_HOME: named }: VariableSources['env'] = process.env): string {
  return join(named && isAbsolute(named) ? named : join(homeFolder(), '.config'), 'oda')
}

/** The config that is read when none is named. */
export function userConfigPath(env?: VariableSources['env']): string {
  return join(userConfigFolder(env), 'config.json')
}

export function makeUserFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
  } catch {
    // Then nothing can be saved there either, and whatever tries says so.
  }
}
