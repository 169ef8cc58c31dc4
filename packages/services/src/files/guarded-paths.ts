import { type BigIntStats, lstatSync, readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Mounts } from '@oda/util/internal'
import { isWithin } from '@oda/util/internal'
import { realPathOf } from './real-path.js'

export const identityOf = (stats: BigIntStats): string => `${stats.dev}:${stats.ino}`

/** Past this many guarded files, it is quicker to suspect every file than to look through them. */
const MOST_LOOKED_AT = 1000

/** Some file systems take names that differ in case or composition for one. */
const folded = (name: string): string => (/[^\0-\x7f]/.test(name) ? name.normalize() : name).toLowerCase()

/** Hidden or read-only files and folders, known under every name that they have. */
export class GuardedPaths {
  /** Real paths: the given ones, and those at which mounts show them or a part of them. */
  readonly #paths: readonly string[]
  readonly #identities: ReadonlySet<string>
  readonly #lastNames: ReadonlySet<string>
  #filesInside: ReadonlySet<string> | undefined
  #mayBeLinked: boolean | undefined

  constructor(given: readonly string[], mounts: Mounts) {
    const real = given.map(realOrAsGiven)
    this.#paths = [...real, ...real.flatMap(path => mounts.aliasesOf(path))]
    this.#lastNames = new Set(this.#paths.map(path => folded(basename(path))))
    this.#identities = new Set(this.#paths.map(statsAt).flatMap(stats => (stats ? [identityOf(stats)] : [])))
  }

  get anyExists(): boolean {
    return this.#identities.size > 0
  }

  /** Judges by the path's text alone, without a system call. */
  names(real: string): boolean {
    return this.#paths.some(path => isWithin(real, path))
  }

  /** Also judges by the identity of `real` and of each folder above it, which needs no table of mounts. */
  covers(real: string): boolean {
    if (this.names(real)) return true
    if (!this.anyExists) return false
    for (let path = real; path !== dirname(path); path = dirname(path)) {
      const stats = statsAt(path)
      if (stats && this.#identities.has(identityOf(stats))) return true
    }
    return false
  }

  /** Whether `includes` could hold for a file of this name that `names` does not know, in a folder that is not guarded. */
  mayInclude(name: string): boolean {
    this.#mayBeLinked ??= mayHaveHardLinks(this.#paths)
    return this.#mayBeLinked || this.#lastNames.has(folded(name))
  }

  /** Whether these are the stats of a guarded path, or of a hard link to a file inside one. */
  includes(stats: BigIntStats): boolean {
    if (this.#identities.has(identityOf(stats))) return true
    if (stats.isDirectory() || stats.nlink === 1n) return false
    this.#filesInside ??= new Set(Array.from(filesUnder(this.#paths), identityOf))
    return this.#filesInside.has(identityOf(stats))
  }
}

/** A path that cannot be followed leads to nothing that the host could open either. */
function realOrAsGiven(path: string): string {
  try {
    return realPathOf(path)
  } catch {
    return path
  }
}

function statsAt(path: string): BigIntStats | undefined {
  try {
    return lstatSync(path, { bigint: true, throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

function mayHaveHardLinks(paths: readonly string[]): boolean {
  let count = 0
  for (const { nlink } of filesUnder(paths)) if (nlink > 1n || ++count > MOST_LOOKED_AT) return true
  return false
}

function* filesUnder(paths: readonly string[]): Generator<BigIntStats, void, void> {
  for (const path of paths) {
    const stats = statsAt(path)
    if (stats?.isDirectory()) yield* filesUnder(entriesOf(path))
    else if (stats) yield stats
  }
}

function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder).map(name => join(folder, name))
  } catch {
    // A program, which has no more rights than the host, cannot link to what the host cannot reach.
    return []
  }
}
