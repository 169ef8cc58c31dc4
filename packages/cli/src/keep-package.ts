import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { listPackage, userConfigFolder, userConfigPath } from '@oda/config/internal'
import { gapWarner } from '@oda/confinement/internal'
import type { KeepPackage } from '@oda/console'
import { defaultCatalog as catalog, isRefusal, messageOf, Refusal } from '@oda/error-catalog'
import type { Chat, Oda } from '@oda/runtime'
import type { SavedPackage } from '@oda/services'
import { realPathOf } from '@oda/services/internal'
import { isWithin, withLock } from '@oda/util/internal'
import {
  deleteCopies,
  holds,
  isKeptCopy,
  isReplaceable,
  isSame,
  keptRoot,
  noteOriginal,
  unusedFolder,
  writeCopy,
} from './kept-copies.js'
import type { Source } from './package-sources.js'
import type { Session } from './session.js'

/** Keep, for the console: a copy in the user's config folder, and its entry in the config in use. */
export function packageKeeper({ oda, config, packages, livePolicy, log }: Session): KeepPackage {
  const path = config.path ?? userConfigPath()

  async function list(folder: string, replaces?: string): Promise<void> {
    const request = {
      path,
      folder,
      replaces,
      workspace: oda.workspace,
      backupFolder: userConfigFolder(),
      catalog,
    }
    await (await livePolicy()).changePackages(() => listPackage(request))
  }

  /** Resolves to the new folder. The one that it replaces in the config stays as it is. */
  async function add(saved: SavedPackage, replaces: string | undefined): Promise<string> {
    const folder = unusedFolder(saved)
    try {
      await writeCopy(folder, saved)
      await list(folder, replaces)
    } catch (error) {
      await deleteCopies(folder)
      throw error
    }
    return folder
  }

  /** Resolves to the folder. A failure leaves what was kept before. */
  async function store(saved: SavedPackage, earlier: Source): Promise<string> {
    const { folder } = earlier
    const isThere = await holds(folder, saved)
    if (!isThere && !(await isReplaceable(folder, earlier.saved))) return add(saved, folder)
    await list(folder)
    if (!isThere) await writeCopy(folder, saved)
    return folder
  }

  async function keep(chat: Chat, pluginId: string, saved: SavedPackage): Promise<void> {
    const own =
      packages.keptOf(chat, pluginId) ??
      packages.sources.find(source => source.inConfig && isSame(source.saved, saved))
    const earlier = own ?? packages.removedFrom(chat).find(source => source.saved?.name === saved.name)
    const folder = await (own ? store(saved, own) : add(saved, earlier?.folder))
    const replaced = earlier && earlier.folder !== folder ? `, in place of ${earlier.folder}` : ''
    log(`${path}: package ${JSON.stringify(saved.name)} is kept in ${folder}${replaced}`)
    const { original } = packages.noteKept(chat, pluginId, { folder, saved }, earlier)
    if (original && isKeptCopy(folder)) await noteOriginal(folder, original.folder)
  }

  return {
    async keep(chat, pluginId, saved) {
      const folder = keptRoot()
      const lock = join(folder, '.lock')
      try {
        await mkdir(folder, { recursive: true, mode: 0o700 })
        await refuseIfWithinReach(oda)
        await withLock(
          lock,
          () => new Error(`another process holds ${lock}`),
          () => keep(chat, pluginId, saved),
        )
      } catch (error) {
        throw isRefusal(error)
          ? error
          : new Refusal(catalog, 'KEEP_UNWRITABLE', { folder, problem: messageOf(error) })
      }
    },
    find(chat, pluginId) {
      const source = packages.keptOf(chat, pluginId)
      if (!source || !existsSync(source.folder)) return undefined
      const { versions, current } = chat.controls.packages.inspect(pluginId)
      const same = versions.filter(version => isSame(source.saved, version)).map(({ packageId }) => packageId)
      // Another Oda may have kept a version of its own since.
      const isAsRead = realPathOf(source.folder) === source.realFolder
      const packageId = isAsRead ? (same.find(id => id === current) ?? same.at(-1)) : undefined
      return {
        folder: source.folder,
        config: path,
        packageId,
        problem: source.stage === 'late' ? source.problem : undefined,
      }
    },
    unloaded: () =>
      packages.sources.flatMap(({ folder, stage, problem }) =>
        stage === 'unloaded' && problem ? [{ folder, problem }] : [],
      ),
  }
}

/** Judged for Workspace Write whatever the session's mode, since the Editor or a later Oda may use that. */
async function refuseIfWithinReach({ layers, workspace, writable = [] }: Oda): Promise<void> {
  const folder = keptRoot()
  function refuse(gap?: string): never {
    throw new Refusal(catalog, 'KEEP_WITHIN_REACH', { folder, gap })
  }
  if (!isWithin(realPathOf(folder), realPathOf(userConfigFolder()))) refuse()
  const refuseGaps = gapWarner(layers.confinement, refuse)
  await refuseGaps({ mode: 'workspace-write', workspace, writable, network: 'deny', readOnly: [folder] })
}
