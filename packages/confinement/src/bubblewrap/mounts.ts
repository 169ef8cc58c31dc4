import { isWithin } from '@oda/util/internal'
import type { Job, Temp } from '../backend.js'
import { type Guarded, isExposed, type Layout, linkGaps, writableFolders } from '../layout.js'
import { ancestorsOf } from '../paths.js'
import { canRead, type Readable } from '../readable.js'

/** The options that build a command's view of the files. Later mounts cover earlier ones. */
export function mountOptions({ layout, temp, toolchain }: Job): string[] {
  const { readable } = layout
  // To cover a path that is out of sight would show that it exists.
  const hidden = outermost(layout.hidden.filter(entry => exists(entry) && canRead(readable, entry.path)))
  const readOnly = layout.readOnly.filter(entry => exists(entry) && isExposed(entry.path, layout))
  const guarded = [...hidden, ...readOnly].map(({ path }) => path).concat(temp?.parent ?? [])
  const writable = new Set([
    ...writableFolders(layout),
    ...foldersToPin([...guarded, layout.workspace], layout),
  ])
  const sharedMemory = readable ? [] : ['--ro-bind-try', '/dev/shm', '/dev/shm']
  return [
    readable ? [] : ['--ro-bind', '/', '/'],
    ['--dev', '/dev'],
    toolchain && layout.mode === 'workspace-write' ? ['--tmpfs', '/dev/shm'] : sharedMemory,
    readable ? onlyReadable(readable) : [],
    // A workspace there stays in sight, also where it is read-only.
    isWithin(layout.workspace, '/dev/shm') ? ['--ro-bind', layout.workspace, layout.workspace] : [],
    ['--proc', '/proc'],
    ...[...writable].sort((a, b) => a.length - b.length).map(path => ['--bind', path, path]),
    ...readOnly.map(({ path }) => ['--ro-bind', path, path]),
    temp ? ownTempFolderOnly(temp) : [],
    // This bind forbids devices, so opening a hidden file is denied rather than empty.
    ...hidden.map(({ path, kind }) =>
      kind === 'folder' ? ['--tmpfs', path, '--remount-ro', path] : ['--ro-bind', '/dev/null', path],
    ),
    ['--remount-ro', '/dev'],
    ['--remount-ro', '/proc'],
    readable ? ['--remount-ro', '/'] : [],
  ].flat()
}

/** Fills bwrap's empty root. With a /tmp, a write there is denied in the same words as under any other access. */
function onlyReadable({ paths, links }: Readable): string[] {
  return [
    ...paths.flatMap(path => ['--ro-bind', path, path]),
    ...links.flatMap(({ path, target }) => ['--symlink', target, path]),
    '--dir',
    '/tmp',
  ]
}

function ownTempFolderOnly({ parent, own }: Temp): string[] {
  return ['--tmpfs', parent, ...(own === undefined ? [] : ['--bind', own, own]), '--remount-ro', parent]
}

/** A mount needs something to cover, and making that would leave litter in the workspace. */
export function mountGaps(layout: Layout): string[] {
  const guarded = [...layout.hidden, ...layout.readOnly]
  const isCovered = (path: string): boolean =>
    guarded.some(other => exists(other) && isWithin(path, other.path))
  const creatable = guarded.filter(({ path }) => isExposed(path, layout) && !isCovered(path))
  return [
    ...creatable.map(
      ({ given }) => `${given} does not exist, and a program can create it in the writable workspace.`,
    ),
    ...linkGaps(layout),
  ]
}

/** A mount point cannot be renamed. Without these, a program could move a guarded path's parent away and rebuild it. */
function foldersToPin(guarded: readonly string[], layout: Layout): string[] {
  return guarded.flatMap(ancestorsOf).filter(folder => isExposed(folder, layout))
}

function exists({ kind }: Guarded): boolean {
  return kind === 'file' || kind === 'folder'
}

function outermost(entries: readonly Guarded[]): Guarded[] {
  return entries.filter(
    ({ path }) => !entries.some(other => other.path !== path && isWithin(path, other.path)),
  )
}
