import { existsSync, statSync } from 'node:fs'
import { sep } from 'node:path'
import { type Catalog, type ParamsOf, Refusal } from '@oda/error-catalog'
import type { Access } from '@oda/protocol'
import { holdsKernelFiles, isWithin } from '@oda/util/internal'
import { realPathOf } from './files/real-path.js'

interface Followed {
  readonly path: string
  readonly real: string
  readonly links: readonly string[]
}

/**
 * The real paths of the `writable` folders, fixed now so that nothing a program does can move them. A link in a folder
 * that programs may write is not followed: an earlier run could have pointed it anywhere.
 */
export function resolveWritable(
  { workspace, writable = [], hidden = [], readOnly = [] }: Access,
  catalog: Catalog,
  warn: (warning: string) => void,
): string[] {
  if (writable.length === 0) return []
  const listed = writable.map(follow)
  const open = [workspace, ...listed.map(({ real }) => real)]
  const guarded = [...hidden, ...readOnly].map(follow)

  function faultOf({ path, real, links }: Followed): ParamsOf<'WRITABLE_LEFT_OUT'>['fault'] | undefined {
    if (links.some(link => open.some(other => isWithin(link, other)))) return 'link'
    if (!existsSync(path)) return 'missing'
    if (holdsKernelFiles(real)) throw new Refusal(catalog, 'WRITABLE_TOO_WIDE', { path })
    if (!statSync(real).isDirectory()) return 'file'
    return guarded.some(other => isWithin(real, other.real)) ? 'guarded' : undefined
  }

  const usable = listed.flatMap(folder => {
    const fault = faultOf(folder)
    if (fault) warn(catalog.message('WRITABLE_LEFT_OUT', { path: folder.path, fault }))
    return fault ? [] : folder.real
  })
  // A folder inside another adds nothing, and a program could swap it for a link.
  return [...new Set(usable)].filter(
    real => !isWithin(real, workspace) && !usable.some(other => other !== real && isWithin(real, other)),
  )
}

/**
 * The real paths of the `readable` entries, fixed in the same way. An entry that leads through links also stays as it
 * was written, so that programs can reach it by that name. `writable` has been resolved.
 */
export function resolveReadable(
  { workspace, writable = [], readable = [], hidden = [] }: Access,
  catalog: Catalog,
  warn: (warning: string) => void,
): string[] {
  const open = [workspace, ...writable]

  function faultOf({ path, real, links }: Followed): ParamsOf<'READABLE_LEFT_OUT'>['fault'] | undefined {
    if (links.some(link => open.some(other => isWithin(link, other)))) return 'link'
    if (!existsSync(path)) return 'missing'
    if (holdsKernelFiles(real)) throw new Refusal(catalog, 'READABLE_TOO_WIDE', { path })
    const stats = statSync(real)
    if (!stats.isDirectory() && !stats.isFile()) return 'file'
    return hidden.some(other => isWithin(real, follow(other).real)) ? 'guarded' : undefined
  }

  const usable = readable.map(follow).flatMap(entry => {
    const fault = faultOf(entry)
    if (fault) warn(catalog.message('READABLE_LEFT_OUT', { path: entry.path, fault }))
    return fault ? [] : [entry.real, entry.path]
  })
  // An entry inside the workspace stays, for the chats that have another.
  return [...new Set(usable)]
}

function follow(path: string): Followed {
  const links: string[] = []
  try {
    return { path, real: realPathOf(path, sep, { onLink: link => links.push(link) }), links }
  } catch {
    return { path, real: path, links }
  }
}
