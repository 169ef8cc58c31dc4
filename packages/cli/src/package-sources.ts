import { existsSync, mkdirSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Config } from '@oda/config'
import { userConfigFolder, userConfigPath } from '@oda/config/internal'
import { defaultCatalog as catalog, messageOf } from '@oda/error-catalog'
import { readPackageFolder } from '@oda/runtime'
import type { SavedPackage } from '@oda/services'
import { realPathOf } from '@oda/services/internal'
import { ancestorsOf, isWithin } from '@oda/util/internal'
import type { SharedFlags } from './flags.js'
import { isCopyOf, isKeptCopy, isSame } from './kept-copies.js'

/** A folder whose package starts with every chat. */
export interface Source {
  folder: string
  readonly inConfig: boolean
  /** Named by `--package`, so the command cannot do without it. */
  readonly isRequired: boolean
  /** Absent if it cannot be read. */
  saved: SavedPackage | undefined
  /** Where `folder` led when `saved` was read or kept. */
  realFolder?: string
  /** What runs and tools may not change in its stead, since the folder is missing and could not be made. */
  readonly guarded?: string | undefined
  /** Why its last start failed, or that it is late. */
  problem?: string | undefined
  /** How far that start got. */
  stage?: 'unloaded' | 'defined' | 'late'
  /** The `--package` that this is a kept copy of, and that starts in its place. */
  original?: Source | undefined
}

export function failureOf(folder: string, error: unknown, config: Config): string {
  const facts = { folder, problem: messageOf(error), config: config.path ?? userConfigPath() }
  return config.secrets.redact(catalog.message('KEPT_PACKAGE_FAILED', facts))
}

/** Reads the config's packages, then those of the flags. Only one of the flags can make it reject. */
export async function readSources(
  config: Config,
  flags: SharedFlags,
  log: (line: string) => void,
): Promise<Source[]> {
  const flagged = flags.package ?? []
  const folders = new Set([
    ...config.packages,
    ...flagged.filter(folder => !config.packages.includes(resolve(folder))),
  ])
  const sources = await Promise.all(
    [...folders].map(async (folder): Promise<Source> => {
      const isRequired = flagged.some(named => resolve(named) === resolve(folder))
      const source = { folder, isRequired, inConfig: config.packages.includes(folder) }
      try {
        const realFolder = realOrAsGiven(resolve(folder))
        // Through the link, one file could be of an earlier copy than the next.
        return {
          ...source,
          realFolder,
          saved: await readPackageFolder(isKeptCopy(folder) ? realFolder : folder),
        }
      } catch (error) {
        if (isRequired) throw error
        const problem = failureOf(folder, error, config)
        log(`warning: ${problem}`)
        const guarded = holdPlace(folder, [resolve(flags.workspace ?? '.'), ...(config.writable ?? [])], log)
        return { ...source, saved: undefined, guarded, problem, stage: 'unloaded' }
      }
    }),
  )
  for (const original of sources.filter(({ inConfig }) => !inConfig)) {
    const copy = sources.find(
      ({ folder, saved, isRequired }) =>
        !isRequired &&
        isKeptCopy(folder) &&
        (isCopyOf(folder, original.folder) || isSame(saved, original.saved)),
    )
    if (!copy) continue
    copy.original = original
    log(catalog.message('KEPT_PACKAGE_SET_ASIDE', { kept: copy.folder, folder: original.folder }))
  }
  return sources
}

/**
 * A sandbox keeps a folder read-only only if it exists, and what a program put there would start unconfined next time.
 * If the folder cannot be made, this returns the nearest path above it that exists.
 */
function holdPlace(
  folder: string,
  writable: readonly string[],
  log: (line: string) => void,
): string | undefined {
  const place = realOrAsGiven(folder)
  const isIn = (other: string): boolean => isWithin(place, realOrAsGiven(other))
  if (existsSync(place) || isIn(userConfigFolder()) || !writable.some(isIn)) return undefined
  try {
    mkdirSync(place, { recursive: true })
    log(catalog.message('PACKAGE_PLACE_HELD', { folder }))
    return undefined
  } catch (error) {
    const guarded = ancestorsOf(place).find(existsSync) ?? place
    log(
      `warning: ${catalog.message('PACKAGE_PLACE_GUARDED', { folder, guarded, problem: messageOf(error) })}`,
    )
    return guarded
  }
}

function realOrAsGiven(path: string): string {
  try {
    return realPathOf(path)
  } catch {
    return path
  }
}
