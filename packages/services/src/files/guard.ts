import type { BigIntStats } from 'node:fs'
import { relative } from 'node:path'
import { type Catalog, type ParamsOf, Refusal } from '@oda/error-catalog'
import type { Access } from '@oda/protocol'
import { isWithin, limitsReads, loneSurrogateIn, Mounts, ReadScope } from '@oda/util/internal'
import { GuardedPaths } from './guarded-paths.js'
import { realPathOf } from './real-path.js'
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
 * opened is what was judged. Links and mounts change, so a guard is not kept from one operation to the next.
 */
export class Guard {
  readonly catalog: Catalog
  readonly workspace: string
  /** The workspace and the access's `writable` folders. */
  readonly #writable: readonly string[]
  /** Absent if all that is not hidden can be read. */
  readonly #scope: ReadScope | undefined
  readonly #mode: Access['mode']
  readonly #mounts = new Mounts()
  readonly #proc = ['/proc', ...this.#mounts.pointsOfType('proc')]
  readonly #hidden: GuardedPaths
  readonly #readOnlyPaths: readonly string[]
  #readOnly: GuardedPaths | undefined

  /** `access.workspace` and `access.writable` are real paths. */
  constructor(access: Access, catalog: Catalog) {
    const confined = access.mode !== 'full-access'
    this.catalog = catalog
    this.workspace = access.workspace
    this.#writable = [access.workspace, ...(access.writable ?? [])]
    this.#scope = limitsReads(access) ? new ReadScope(access) : undefined
    this.#mode = access.mode
    this.#hidden = new GuardedPaths(confined ? (access.hidden ?? []) : [], this.#mounts)
    this.#readOnlyPaths = confined ? (access.readOnly ?? []) : []
  }

  resolve(action: Denial['action'], path: string): Target {
    if (path === '' || path.length > MAX_PATH || path.includes('\0') || loneSurrogateIn(path)) {
      throw new Refusal(this.catalog, 'FS_INVALID_PATH', { path })
    }
    if (action === 'change' && this.#mode === 'read-only') throw this.#deny(action, path, 'read-only')
    const real = this.follow(path)
    const reason =
      this.withholds(real) ??
      (this.#hidden.covers(real) ? 'hidden' : undefined) ??
      (action === 'change' ? this.#protects(real) : undefined)
    if (reason)
      throw this.#deny(action, path, action === 'change' && reason === 'unreadable' ? 'outside' : reason)
    this.assertReadable(real)
    return { path, real }
  }

  /** Where `path` leads. Nothing that may not be read has a say in that. */
  follow(path: string): string {
    return realPathOf(path, this.workspace, { scope: this.#scope })
  }

  /** Outside the workspace, the host reads with no more rights than a confined program. */
  assertReadable(real: string): void {
    if (this.#mode !== 'full-access' && !isWithin(real, this.workspace)) assertReadableWithoutPrivilege(real)
  }

  /** Why `real` may not even be read, as far as its text tells. */
  withholds(real: string): 'proc' | 'unreadable' | 'hidden' | 'temp' | undefined {
    if (this.#proc.some(point => isWithin(real, point))) return 'proc'
    if (this.#scope?.includes(real) === false) return 'unreadable'
    if (this.#hidden.names(real)) return 'hidden'
    return this.#mode !== 'full-access' && this.#isOthersTemp(real) ? 'temp' : undefined
  }

  mayCreateFolder(real: string): boolean {
    return this.#protects(real) === undefined
  }

  /** Whether there is anything that `isHidden` could recognise. */
  get hidesAnything(): boolean {
    return this.#hidden.anyExists
  }

  /** Whether `isHidden` could recognise a file of this name in a folder that is not hidden. */
  mayHide(name: string): boolean {
    return this.hidesAnything && this.#hidden.mayInclude(name)
  }

  /** Whether these are the stats of something hidden, reached under another name. */
  isHidden(stats: BigIntStats): boolean {
    return this.#hidden.includes(stats)
  }

  assertNotHidden(action: Denial['action'], { path }: Target, stats: BigIntStats): void {
    if (this.isHidden(stats)) throw this.#deny(action, path, 'hidden')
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
    if (!this.#writable.some(folder => isWithin(real, folder))) return 'outside'
    this.#readOnly ??= new GuardedPaths(this.#readOnlyPaths, this.#mounts)
    return this.#readOnly.covers(real) ? 'protected' : undefined
  }

  #deny(action: Denial['action'], path: string, reason: Denial['reason']): Refusal {
    return new Refusal(this.catalog, 'FS_SANDBOX_DENIED', { action, path, reason })
  }
}
