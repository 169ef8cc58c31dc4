import { existsSync, realpathSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { isWithin } from './is-within.js'
import { linksTo } from './links.js'
import { systemPaths } from './system-paths.js'

/** The parts of an `Access` that say what can be read. */
interface Reading {
  readonly mode: string
  /** A real path, as are those in `writable`. */
  readonly workspace: string
  readonly writable?: readonly string[] | undefined
  readonly reads?: string | undefined
  readonly readable?: readonly string[] | undefined
}

interface Found {
  /** Real paths that exist, none inside another. */
  readonly paths: readonly string[]
  /** The links outside `paths` by which programs reach them, such as /bin. */
  readonly links: readonly string[]
}

export const limitsReads = ({ mode, reads }: Pick<Reading, 'mode' | 'reads'>): boolean =>
  reads === 'workspace' && mode !== 'full-access'

const isIn = (folders: readonly string[], path: string): boolean =>
  folders.some(folder => isWithin(path, folder))

/**
 * What `reads: 'workspace'` leaves readable at one moment, hidden paths aside. A link in `readable` opens nothing by
 * itself, since a program of another chat may have put it there: it only leads to what is listed by its real path.
 */
export class ReadScope {
  readonly #own: readonly string[]
  readonly #listed: readonly string[]
  readonly #moreSystem: readonly string[]
  #found: Found | undefined

  constructor({ workspace, writable = [], readable = [] }: Reading, moreSystem: readonly string[] = []) {
    this.#own = [workspace, ...writable]
    this.#listed = readable.map(path => resolve(path))
    this.#moreSystem = moreSystem
  }

  /** Most questions are about the workspace, so the disk is looked at only when this is needed. */
  get found(): Found {
    return (this.#found ??= this.#find())
  }

  includes(real: string): boolean {
    return isIn(this.#own, real) || isIn(this.found.paths, real)
  }

  /** Whether `path` is readable or on the way to what is. Of any other, even its existence is kept back. */
  shows(path: string): boolean {
    const touches = (other: string): boolean => isWithin(path, other) || isWithin(other, path)
    return this.#own.some(touches) || this.found.paths.some(touches) || this.found.links.some(touches)
  }

  #find(): Found {
    const system = follow([...systemPaths(), ...this.#moreSystem]).filter(
      ({ links }) => !links.some(link => isIn(this.#own, dirname(link))),
    )
    const listed = follow(this.#listed)
    const granted = [...system, ...listed.filter(({ links }) => links.length === 0)]
    const all = [...new Set([...this.#own, ...granted.map(({ real }) => real)])]
    const paths = all.filter(path => !all.some(other => other !== path && isWithin(path, other)))
    const links = [...system, ...listed].flatMap(({ real, links }) => (isIn(paths, real) ? links : []))
    return { paths, links: [...new Set(links)].filter(link => !isIn(paths, link)) }
  }
}

function follow(paths: readonly string[]): { real: string; links: string[] }[] {
  return paths.filter(existsSync).map(path => {
    const real = realpathSync.native(path)
    return { real, links: real === path ? [] : linksTo(path) }
  })
}
