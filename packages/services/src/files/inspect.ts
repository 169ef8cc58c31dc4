import { type BigIntStats, lstatSync } from 'node:fs'
import { opendir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { Refusal } from '@oda/error-catalog'
import { isDraft } from './draft.js'
import { Folder } from './folder.js'
import type { Guard, Target } from './guard.js'
import type { Operation } from './operation.js'
import { versionOf } from './version.js'

/** How many entries are looked at before the host gets a turn. */
const BATCH = 256

export interface Info {
  readonly type: 'file' | 'directory' | 'other'
  readonly size?: number
  readonly version: string
}

export interface Entry extends Partial<Info> {
  readonly name: string
  readonly type: Info['type']
  readonly real: string
}

/** What is at `target.real` itself, be it a link. */
export function infoAt(guard: Guard, target: Target): Info {
  const folder = Folder.open(dirname(target.real))
  try {
    const stats = lstatSync(folder.at(basename(target.real) || '.'), { bigint: true })
    guard.assertNotHidden('read', target, stats)
    return infoOf(stats)
  } finally {
    folder.close()
  }
}

/** The entries of one folder by name, without what is hidden. A link counts as what it leads to. */
export async function listFolder({ guard, target, limits, signal, tell }: Operation): Promise<Entry[]> {
  const folder = Folder.open(target.real)
  try {
    const entries: Entry[] = []
    const badNames: string[] = []
    for await (const { name } of await opendir(folder.at('.'), { bufferSize: BATCH })) {
      signal?.throwIfAborted()
      if (folder.hasMangled(name)) badNames.push(join(target.path, name))
      const entry = isDraft(name) ? undefined : entryOf(guard, folder, name)
      if (entry && entries.push(entry) % BATCH === 0) await setImmediate()
      if (entries.length > limits.results) {
        throw new Refusal(guard.catalog, 'FS_TOO_MANY', {
          path: target.path,
          limit: limits.results,
          unit: 'results',
        })
      }
    }
    if (badNames.length > 0)
      tell('FS_PASSED_OVER', { reason: 'bad-name', paths: badNames, total: badNames.length })
    return entries.sort((a, b) => (a.name < b.name ? -1 : 1))
  } finally {
    folder.close()
  }
}

function entryOf(guard: Guard, folder: Folder, name: string): Entry | undefined {
  const path = join(folder.real, name)
  if (guard.withholds(path)) return undefined
  try {
    const stats = lstatSync(folder.at(name), { bigint: true, throwIfNoEntry: false })
    if (!stats || guard.isHidden(stats)) return undefined
    if (!stats.isSymbolicLink()) return { name, real: path, ...infoOf(stats) }
    const target = guard.resolve('read', path)
    return { name, real: target.real, ...infoAt(guard, target) }
  } catch {
    // One link that dangles, loops or is denied does not spoil the listing.
    return { name, real: path, type: 'other' }
  }
}

/** The target of the last part of `path` itself, in the real folder `parent`. */
export function unfollowed(guard: Guard, parent: Target, path: string): Target {
  const real = join(parent.real, basename(path))
  const reason = guard.withholds(real)
  if (reason) throw new Refusal(guard.catalog, 'FS_SANDBOX_DENIED', { action: 'read', path, reason })
  return { path, real }
}

function infoOf(stats: BigIntStats): Info {
  const version = versionOf(stats)
  if (stats.isFile()) return { type: 'file', size: Number(stats.size), version }
  return { type: stats.isDirectory() ? 'directory' : 'other', version }
}
