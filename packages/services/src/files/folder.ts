import {
  type BigIntStats,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
} from 'node:fs'
import { join, sep } from 'node:path'
import { systemError } from './failure.js'
import { identityOf } from './guarded-paths.js'
import { realPathOf } from './real-path.js'

/** Linux: hold a folder without the right to list it. Node has no name for this flag or the next. */
const O_PATH = 0o10000000
/** macOS: fail if any part of the path is a link. */
const O_NOFOLLOW_ANY = 0x20000000

const NO_LINK = process.platform === 'darwin' ? O_NOFOLLOW_ANY : constants.O_NOFOLLOW
const AS_FOLDER =
  constants.O_DIRECTORY | NO_LINK | (process.platform === 'linux' ? O_PATH : constants.O_RDONLY)

/** Without the link `self`, which would be followed again for every file. */
const DESCRIPTORS = existsSync('/proc/self/fd') ? realpathSync.native('/proc/self/fd') : ''

/** `path.join` for parts that are already in their plainest form, at a fraction of its cost. */
export const inside = (folder: string, name: string): string =>
  folder === '.' ? name : folder === sep ? sep + name : folder + sep + name

/**
 * A folder held open, so that swapping a link above it cannot redirect what is done in it.
 *
 * With /proc, names are looked up through the descriptor, which nothing can redirect. Without it they are
 * looked up by path, and the path is checked to still lead here before each step and after each opening.
 */
export class Folder {
  readonly real: string
  readonly #fd: number
  readonly #byDescriptor: boolean

  /** Opens the folder at a real path, and fails if a link has got into that path. */
  static open(real: string, byDescriptor = DESCRIPTORS !== ''): Folder {
    return new Folder(real, openSync(real, AS_FOLDER), byDescriptor).#verified()
  }

  private constructor(real: string, fd: number, byDescriptor: boolean) {
    this.real = real
    this.#fd = fd
    this.#byDescriptor = byDescriptor
  }

  /** A path for one immediate system call on the entry `name`, which must not follow a link there. */
  at(name: string): string {
    if (this.#byDescriptor) return `${DESCRIPTORS}/${this.#fd}/${name}`
    this.#assertInPlace()
    return join(this.real, name)
  }

  /** Opens a subfolder, never through a link. */
  child(name: string): Folder {
    return new Folder(inside(this.real, name), this.openEntry(name, AS_FOLDER), this.#byDescriptor)
  }

  /** Opens an entry, never through a link, and gives its descriptor. */
  openEntry(name: string, flags: number, mode?: number): number {
    const fd = openSync(this.at(name), flags | NO_LINK, mode)
    try {
      if (!this.#byDescriptor) assertSame(fd, this.at(name))
      return fd
    } catch (error) {
      closeSync(fd)
      throw error
    }
  }

  /** Whether a listed name opens nothing, because Node put U+FFFD for bytes of it that are not UTF-8. */
  hasMangled(name: string): boolean {
    return name.includes('\ufffd') && !lstatSync(this.at(name), { throwIfNoEntry: false })
  }

  stats(): BigIntStats {
    return fstatSync(this.#fd, { bigint: true })
  }

  close(): void {
    closeSync(this.#fd)
  }

  #verified(): this {
    try {
      this.#assertInPlace()
      return this
    } catch (error) {
      this.close()
      throw error
    }
  }

  #assertInPlace(): void {
    const found = this.#byDescriptor ? readlinkSync(`${DESCRIPTORS}/${this.#fd}`) : realPathOf(this.real)
    if (found !== this.real) throw moved()
    if (!this.#byDescriptor) assertSame(this.#fd, this.real)
  }
}

const moved = (): Error => systemError('ESTALE', 'the path was changed while it was in use')

function assertSame(fd: number, path: string): void {
  if (identityOf(fstatSync(fd, { bigint: true })) !== identityOf(lstatSync(path, { bigint: true })))
    throw moved()
}
