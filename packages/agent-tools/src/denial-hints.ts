import { tmpdir } from 'node:os'
import { dirname, resolve } from 'node:path'
import { isManifestAbove, surroundingsOf, unreadableIn, unreadableUnder } from '@oda/confinement/internal'
import type { Catalog } from '@oda/error-catalog'
import type {
  Access,
  AccessMode,
  Confinement,
  Denied,
  DeniedSocket,
  RefusedHost,
  SandboxOffers,
} from '@oda/protocol'
import { homeFolder, isWithin, limitsReads } from '@oda/util/internal'

/** The folder that holds a repository's data, from the path of a file in it. The second form is a bare one's. */
const GIT_FOLDER = /^(.*?\.git)\/|^(.*)\/worktrees\/[^/]+\/[^/]+\.lock$/

const tempFolders = (): string[] => ['/tmp', '/var/tmp', tmpdir()]

export interface HintContext {
  /** That of the run or call. */
  readonly access: Access
  readonly offers: SandboxOffers | undefined
  readonly catalog: Catalog
}

const isIn = (folders: readonly string[], path: string): boolean =>
  folders.some(folder => isWithin(path, resolve(folder)))

/** A home folder may lie in a temp folder, as in a container. */
const isScratch = (path: string): boolean =>
  tempFolders().some(
    temp => isWithin(path, temp) && (isWithin(temp, homeFolder()) || !isWithin(path, homeFolder())),
  )

const isOutside = (path: string, { workspace, writable = [] }: Access): boolean =>
  !isIn([workspace, ...writable], path)

const isGuarded = (path: string, access: Access): boolean =>
  surroundingsOf(access).isHidden(path) || isIn(access.readOnly ?? [], path)

/** The narrowest mode beyond that of `access` in which `paths` could be changed. */
export function modeAllowing(paths: readonly string[], access: Access): AccessMode {
  const needsAll = paths.some(path => isOutside(path, access) || isGuarded(path, access))
  return access.mode === 'read-only' && !needsAll ? 'workspace-write' : 'full-access'
}

/** What to do about a denied file operation: another way if there is one, and the mode that would allow it. */
export function fileHint(
  paths: Denied['paths'],
  { access, catalog }: HintContext,
): { instead: string; wider: AccessMode } {
  const outside = paths.filter(path => isOutside(path, access) && !isGuarded(path, access))
  const folder = outside.flatMap(path => GIT_FOLDER.exec(path)?.slice(1) ?? []).find(Boolean)
  const shared = outside.filter(path => isIn(['/dev/shm'], path))
  // Where reads are limited, a denial deep in a temp folder is as likely to be of a read.
  const temp = folder
    ? []
    : outside.filter(
        path => isScratch(path) && (!limitsReads(access) || tempFolders().includes(dirname(path))),
      )
  // Workspace Write has places for these. A path deeper in a temp folder is more likely to be meant as it is.
  const movable = [...shared, ...temp.filter(path => tempFolders().includes(dirname(path)))]
  const wider = modeAllowing(
    paths.filter(path => !movable.includes(path)),
    access,
  )
  const ways = [
    folder && catalog.message('DENIAL_GIT_FOLDER', { folder }),
    shared.length > 0 && catalog.message('DENIAL_SHARED_MEMORY', {}),
    temp.length > 0 && catalog.message('DENIAL_TEMP', {}),
  ]
  return { instead: ways.filter(Boolean).join(' '), wider }
}

/** Says why a path could not be read, if one of the `denied` ones or an error in `text` is outside what can be. */
export function readHints(text: string, denied: Denied['paths'], { access, catalog }: HintContext): string[] {
  const path = unreadableIn(text, access) ?? denied.findLast(unreadableUnder(access))
  if (path === undefined) return []
  return [
    isManifestAbove(path, access)
      ? catalog.message('DENIAL_MANIFEST', {})
      : catalog.message('DENIAL_READ', { path }),
  ]
}

/** The hosts that the chat's proxy has refused, and that no result has named yet. */
export function refusedHosts(confinement: Confinement, { chatId, mode }: Access): RefusedHost[] {
  return chatId === undefined || mode === 'full-access' ? [] : (confinement.takeRefusedHosts?.(chatId) ?? [])
}

/** What to do about the connections that failed. Each hint names the setting that would let them through. */
export function networkHints(
  sockets: Denied['sockets'],
  hosts: readonly RefusedHost[],
  context: HintContext,
): string[] {
  const { access, catalog } = context
  if (access.mode === 'full-access' || access.network === 'allow') return []
  // One failure is often reported on several lines, of which only some have the port.
  const telling = sockets.filter(
    ({ fault, port }) => port !== undefined || !sockets.some(other => other.fault === fault && other.port),
  )
  // Programs word the proxy's refusal as any failure to get out, so the proxy's own account takes the place of those.
  const others = telling.filter(({ fault }) => hosts.length === 0 || fault !== 'outside')
  return [
    ...(hosts.length > 0 ? [catalog.message('HOSTS_REFUSED', { hosts })] : []),
    ...new Set(others.flatMap(socket => socketHint(socket, context) ?? [])),
  ]
}

function socketHint(
  { fault, port }: DeniedSocket,
  { access, offers, catalog }: HintContext,
): string | undefined {
  const { mode, allowHosts = [] } = access
  const canList = offers?.allowHosts === true
  if (fault === 'unix')
    return catalog.message('DENIAL_UNIX_SOCKET', { worksInOwnFolders: offers?.unixSockets === true })
  if (fault === 'outside') {
    return canList && allowHosts.length > 0
      ? catalog.message('DENIAL_NOT_LISTED', { mode })
      : catalog.message('COMMAND_NETWORK_DENIAL', { mode, canList })
  }
  if (!offers?.loopback) return catalog.message('DENIAL_NO_LOOPBACK', { mode })
  // With a loopback, only a port under 1024 cannot be listened on, as anywhere.
  return fault === 'refused' ? catalog.message('DENIAL_OWN_LOOPBACK', { port, canList }) : undefined
}
