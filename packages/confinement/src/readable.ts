import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, dirname, isAbsolute, resolve } from 'node:path'
import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Access } from '@oda/protocol'
import { holdsKernelFiles, isWithin, ReadScope, targetOf } from '@oda/util/internal'
import { linksTo, resolveLinks } from './paths.js'

/** All that a process can read where `reads` is `workspace`, but for its temp folder. */
export interface Readable {
  /** Real paths, none inside another or inside a hidden one. The workspace is in one of them. */
  readonly paths: readonly string[]
  /** The links on the way to them. */
  readonly links: readonly { readonly path: string; readonly target: string }[]
}

/** `access.workspace` and `access.writable` are real paths, as are the `hidden` ones. */
export function readableNow(access: Access, hidden: readonly string[], catalog: Catalog): Readable {
  const scope = new ReadScope(access, nodeLibraries())
  const own = [access.workspace, ...(access.writable ?? [])]
  for (const path of access.readable ?? []) {
    // It adds nothing, whatever a program has put in its place.
    if (own.some(folder => isWithin(resolve(path), folder))) continue
    const real = resolveLinks(resolve(path))
    if (holdsKernelFiles(real)) throw new Refusal(catalog, 'READABLE_TOO_WIDE', { path })
    const [link] = existsSync(real) && !scope.includes(real) ? linksTo(resolve(path)) : []
    if (link !== undefined) throw new Refusal(catalog, 'READABLE_THROUGH_LINK', { path, link })
  }
  const isShown = (path: string): boolean => !hidden.some(folder => isWithin(path, folder))
  return {
    paths: scope.found.paths.filter(isShown),
    links: scope.found.links.filter(isShown).map(path => ({ path, target: targetOf(path) ?? path })),
  }
}

/** Whether a process can read at `path`, as it is spelt. */
export function canRead(readable: Readable | undefined, path: string): boolean {
  if (!readable) return true
  const isInside = (step: string): boolean => readable.paths.some(folder => isWithin(step, folder))
  const isShown = (link: string): boolean => isInside(link) || readable.links.some(kept => kept.path === link)
  return isInside(resolveLinks(path)) && linksTo(path).every(isShown)
}

/** A search path with only what a process can run. */
export function readableSearchPath(searchPath: string, readable: Readable): string {
  const folders = searchPath
    .split(delimiter)
    .filter(folder => !isAbsolute(folder) || canRead(readable, folder))
  const nodes = dirname(process.execPath)
  return (canRead(readable, nodes) ? folders : [nodes, ...folders]).join(delimiter)
}

let libraries: string[] | undefined

/** The shared libraries that Node needs, which conda and Homebrew keep outside the system's. The loader lists them, as for ldd. */
function nodeLibraries(): string[] {
  if (libraries) return libraries
  const env = { LD_TRACE_LOADED_OBJECTS: '1' }
  const { stdout, error } = spawnSync(process.execPath, ['--version'], { env, encoding: 'utf8' })
  if (error) throw error
  return (libraries = [...stdout.matchAll(/(?:=> |^\s)(\/.*) \(0x/gm)].map(([, path = '']) => resolve(path)))
}
