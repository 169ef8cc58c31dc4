import { realpathSync, statSync } from 'node:fs'
import { dirname, isAbsolute, resolve } from 'node:path'
import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import type { Access, AccessMode, Network } from '@oda/protocol'
import { holdsKernelFiles, isWithin, limitsReads, Mounts } from '@oda/util/internal'
import { codeOf } from './error-code.js'
import { kindOf, linksTo, type PathKind, resolveLinks } from './paths.js'
import { assertRoomToSpawn } from './process/descriptors.js'
import { type Readable, readableNow } from './readable.js'

/** An access as the file system has it at one moment, with every link resolved. */
export interface Layout {
  readonly mode: AccessMode
  readonly network: Network
  readonly workspace: string
  /** False also in Workspace Write, when a read-only path covers the whole workspace. */
  readonly writable: boolean
  /** The access's `writable` folders that may be changed in this mode. */
  readonly moreWritable: readonly string[]
  /** Empty unless the network is denied. */
  readonly allowHosts: readonly string[]
  readonly hidden: readonly Guarded[]
  readonly readOnly: readonly Guarded[]
  /** Absent if all that is not hidden can be read. */
  readonly readable?: Readable
}

export interface Guarded {
  readonly given: string
  readonly path: string
  readonly kind: PathKind
}

export function resolveLayout(access: Access, catalog: Catalog): Layout {
  const { mode, network } = access
  const workspace = resolveWorkspace(access, catalog)
  const base = { mode, network, workspace, moreWritable: [], allowHosts: [], hidden: [], readOnly: [] }
  if (mode === 'full-access') return { ...base, writable: true }

  const mounts = currentMounts()
  const hidden = (access.hidden ?? []).flatMap(path => underEveryName(path, mounts))
  const readOnly = (access.readOnly ?? []).flatMap(path => underEveryName(path, mounts))
  const cover = hidden.find(({ path }) => isWithin(workspace, path))
  if (cover) throw unusable(access, `lies within the hidden path ${cover.given}`, catalog)
  const writable = mode === 'workspace-write' && !readOnly.some(({ path }) => isWithin(workspace, path))
  if (writable && holdsKernelFiles(workspace)) {
    throw unusable(access, 'holds devices or kernel settings, which only Full access may change', catalog)
  }
  const guarded = [...hidden, ...readOnly]
  const moreWritable = (mode === 'workspace-write' ? writableNow(access, workspace, catalog) : []).filter(
    folder => !guarded.some(({ path }) => isWithin(folder, path)),
  )
  const allowHosts = network === 'deny' ? (access.allowHosts ?? []) : []
  const layout = { ...base, writable, moreWritable, allowHosts, hidden, readOnly }
  if (!limitsReads(access)) return layout
  // A chat that can write the folder above may have put the link there.
  if (workspace !== resolve(access.workspace))
    throw unusable(access, 'is reached through a link, which reads "workspace" does not follow', catalog)
  if (holdsKernelFiles(workspace))
    throw unusable(access, 'holds devices or kernel settings, which reads "workspace" keeps closed', catalog)
  const real = { ...access, workspace, writable: writableNow(access, workspace, catalog) }
  return {
    ...layout,
    readable: readableNow(
      real,
      hidden.map(({ path }) => path),
      catalog,
    ),
  }
}

/** The `writable` folders that exist at this moment and add something. One that a program could redirect is refused. */
export function writableNow(access: Access, workspace: string, catalog: Catalog): string[] {
  const given = (access.writable ?? []).map(path => ({ path, real: resolveLinks(resolve(path)) }))
  const exposed = [workspace, ...given.map(({ real }) => real)]
  const isInside = (path: string): boolean => exposed.some(folder => isWithin(dirname(path), folder))
  const folders = given.flatMap(({ path, real }) => {
    const link = linksTo(resolve(path)).find(isInside)
    if (link !== undefined && !isWithin(real, workspace))
      throw new Refusal(catalog, 'WRITABLE_THROUGH_LINK', { path, link })
    if (holdsKernelFiles(real)) throw new Refusal(catalog, 'WRITABLE_TOO_WIDE', { path })
    return real === workspace || isInside(real) || kindOf(real) !== 'folder' ? [] : [real]
  })
  return [...new Set(folders)]
}

function resolveWorkspace(access: Access, catalog: Catalog): string {
  if (!isAbsolute(access.workspace)) throw unusable(access, 'is not an absolute path', catalog)
  try {
    if (statSync(access.workspace).isDirectory()) return realpathSync.native(access.workspace)
  } catch (error) {
    const reason = codeOf(error) === 'ENOENT' ? 'does not exist' : `cannot be opened (${messageOf(error)})`
    throw unusable(access, reason, catalog)
  }
  throw unusable(access, 'is not a folder', catalog)
}

/** The folders that the access lets a process change. */
export function writableFolders({ writable, workspace, moreWritable }: Layout): string[] {
  return [...(writable ? [workspace] : []), ...moreWritable]
}

/** Whether the mode alone would let a program change `path`. */
export function isExposed(path: string, layout: Layout): boolean {
  return writableFolders(layout).some(folder => isWithin(path, folder))
}

/** No backend can pin a link, so a guarded path that leads through a writable one can be pointed elsewhere. */
export function linkGaps(layout: Layout): string[] {
  const guarded = [...layout.hidden, ...layout.readOnly]
  const isLoose = (link: string): boolean => {
    const folder = dirname(link)
    return isExposed(folder, layout) && !guarded.some(({ path }) => isWithin(folder, path))
  }
  return guarded.flatMap(({ given }) => {
    const link = linksTo(given).find(isLoose)
    return link === undefined
      ? []
      : [`${given} is reached through the link ${link}, which a program can replace.`]
  })
}

/** Users' folders lie side by side, so a readable folder above the workspace probably shows the others. */
export function readGaps({ readable, workspace }: Layout): string[] {
  const above = readable?.paths.find(path => path !== workspace && isWithin(workspace, path))
  return above === undefined ? [] : [`The workspace lies in ${above}, all of which can be read.`]
}

function currentMounts(): Mounts {
  try {
    return new Mounts()
  } catch (error) {
    // A shortage of descriptors is reported in the same words wherever a start meets it.
    assertRoomToSpawn([])
    throw error
  }
}

/** Backends guard paths, so each path at which a bind mount shows the same files is guarded too. */
function underEveryName(given: string, mounts: Mounts): Guarded[] {
  const guarded = guard(given)
  return [guarded, ...mounts.aliasesOf(guarded.path).map(guard)]
}

function guard(given: string): Guarded {
  const path = resolveLinks(resolve(given))
  return { given: resolve(given), path, kind: kindOf(path) }
}

function unusable({ workspace }: Access, reason: string, catalog: Catalog): Refusal {
  return new Refusal(catalog, 'SANDBOX_WORKSPACE_UNUSABLE', { workspace, reason })
}
