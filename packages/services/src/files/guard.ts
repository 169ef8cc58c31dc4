import { type BigIntStats, lstatSync, readdirSync } from 'node:fs'
import { join, relative } from 'node:path'
import { type Catalog, type ParamsOf, Refusal } from '@oda/error-catalog'
import type { Access } from '@oda/protocol'
import { loneSurrogateIn } from '@oda/util/internal'
import { isWithin, realPathOf } from './real-path.js'
import { assertReadableWithoutPrivilege } from './without-privilege.js'

const MAX_PATH = 4096

/** A folder in which `@oda/confinement` keeps the temp folders of confined processes, whichever host made it. */
const TEMP_PARENT = /(?:^|\/)oda-sandboxes-\d+(?:-[0-9a-f]+)?(?:\/|$)/

type Denial = ParamsOf<'FS_SANDBOX_DENIED'>

/** A path that the access mode allows. */
export interface Target {
  /** As the caller wrote it, for messages. */
  readonly path: string
  /** Absolute, with no link in it at the time of the check. */
  readonly real: string
}

/**
 * Decides what one file operation may touch. It judges real paths only; `Folder` sees to it that what is
 * opened is what was judged. Links change, so a guard is not kept from one operation to the next.
 */
export class Guard {
  readonly catalog: Catalog
  readonly workspace: string
  readonly #mode: Access['mode']
  readonly #hidden: readonly string[]
  readonly #readOnly: readonly string[]
  #hiddenFiles: ReadonlySet<string> | undefined

  /** `access.workspace` is a real path. */
  constructor(access: Access, catalog: Catalog) {
    const confined = access.mode !== 'full-access'
    this.catalog = catalog
    this.workspace = access.workspace
    this.#mode = access.mode
    this.#hidden = confined ? (access.hidden ?? []).map(realOrAsGiven) : []
    this.#readOnly = confined ? (access.readOnly ?? []) : []
  }

  resolve(action: Denial['action'], path: string): Target {
    if (path === '' || path.length > MAX_PATH || path.includes('\0') || loneSurrogateIn(path)) {
      throw new Refusal(this.catalog, 'FS_INVALID_PATH', { path })
    }
    if (action === 'change' && this.#mode === 'read-only') throw this.#deny(action, path, 'read-only')
    const real = realPathOf(path, this.workspace)
    const reason = this.withholds(real) ?? (action === 'change' ? this.#protects(real) : undefined)
    if (reason) throw this.#deny(action, path, reason)
    this.assertReadable(real)
    return { path, real }
  }

  /** Outside the workspace, the host reads with no more rights than a confined program. */
  assertReadable(real: string): void {
    if (this.#mode !== 'full-access' && !isWithin(real, this.workspace)) assertReadableWithoutPrivilege(real)
  }

  /** Why `real` may not even be read, if so. */
  withholds(real: string): 'proc' | 'hidden' | 'temp' | undefined {
    if (isWithin(real, '/proc')) return 'proc'
    if (this.#hidden.some(hidden => isWithin(real, hidden))) return 'hidden'
    return this.#mode !== 'full-access' && this.#isOthersTemp(real) ? 'temp' : undefined
  }

  mayCreateFolder(real: string): boolean {
    return this.#protects(real) === undefined
  }

  /** Whether there is any file that `isHiddenFile` could recognise. */
  get hidesFiles(): boolean {
    return this.#identities().size > 0
  }

  /** Whether these are the stats of a hidden file under another name: a hard link. */
  isHiddenFile(stats: BigIntStats): boolean {
    return stats.nlink !== 1n && this.#identities().has(identityOf(stats))
  }

  assertNotHidden(action: Denial['action'], { path }: Target, stats: BigIntStats): void {
    if (this.isHiddenFile(stats)) throw this.#deny(action, path, 'hidden')
  }

  /** Relative to the workspace inside it, else absolute. */
  display(real: string): string {
    return isWithin(real, this.workspace) ? relative(this.workspace, real) || '.' : real
  }

  /** A host that is itself confined may have its workspace in its own temp folder. */
  #isOthersTemp(real: string): boolean {
    return TEMP_PARENT.test(real) && TEMP_PARENT.test(this.display(real))
  }

  #protects(real: string): 'outside' | 'protected' | undefined {
    if (this.#mode === 'full-access') return undefined
    if (!isWithin(real, this.workspace)) return 'outside'
    return this.#readOnly.some(path => isWithin(real, realOrAsGiven(path))) ? 'protected' : undefined
  }

  #identities(): ReadonlySet<string> {
    this.#hiddenFiles ??= new Set(this.#hidden.flatMap(identitiesUnder))
    return this.#hiddenFiles
  }

  #deny(action: Denial['action'], path: string, reason: Denial['reason']): Refusal {
    return new Refusal(this.catalog, 'FS_SANDBOX_DENIED', { action, path, reason })
  }
}

export const identityOf = (stats: BigIntStats): string => `${stats.dev}:${stats.ino}`

/** A path that cannot be followed leads to nothing that the host could open either. */
function realOrAsGiven(path: string): string {
  try {
    return realPathOf(path)
  } catch {
    return path
  }
}

function identitiesUnder(path: string): string[] {
  try {
    const stats = lstatSync(path, { bigint: true, throwIfNoEntry: false })
    if (!stats?.isDirectory()) return stats ? [identityOf(stats)] : []
    return readdirSync(path).flatMap(name => identitiesUnder(join(path, name)))
  } catch {
    // A program, which has no more rights than the host, cannot link to what the host cannot reach.
    return []
  }
}
