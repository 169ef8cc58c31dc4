import { Refusal } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import type { Packages, PackageVersion } from '@oda/protocol'
import { writePackageFolder } from '@oda/runtime'
import type { KeepPackage } from '../../keep-package.js'
import type { Input, pluginMethods } from '../../wire.js'
import { folderToSaveIn } from '../save-folder.js'
import { found, type HandlersOf, nullAfter, type Parts } from './parts.js'

export function pluginHandlers({ chats, options, catalog }: Parts): HandlersOf<typeof pluginMethods> {
  const packagesOf = (chatId: string): Omit<Packages, 'close'> => chats.get(chatId).chat.controls.packages
  const versionOf = ({ chatId, pluginId, packageId }: Input<'code'>): PackageVersion =>
    found(
      packagesOf(chatId)
        .inspect(pluginId)
        .versions.find(version => version.packageId === packageId),
      'version',
      catalog,
    )
  const asSaved = (ref: Input<'code'>): Parameters<KeepPackage['keep']>[2] => {
    const { name, purpose, code } = versionOf(ref)
    return { name, purpose, code, idPrefix: ref.pluginId.replace(/[^a-z].*/, '') }
  }
  const keeper = options.keepPackage

  return {
    kept: ({ chatId, pluginId }) => keeper?.find(chats.get(chatId).chat, pluginId) ?? null,
    async keepPackage(input) {
      const { chatId, pluginId, packageId } = input
      if (!keeper) throw new Refusal(catalog, 'KEEP_NOT_OFFERED', {})
      const { current, startId } = packagesOf(chatId).inspect(pluginId)
      if (current !== packageId || startId === undefined)
        throw new Refusal(catalog, 'KEEP_NOT_RUNNING', { packageId })
      await keeper.keep(chats.get(chatId).chat, pluginId, asSaved(input))
      chats.changed('keptRevision')
      return null
    },
    keeping: () => ({ canKeep: keeper !== undefined, unloaded: keeper?.unloaded?.() ?? [] }),
    plugin({ chatId, pluginId }) {
      const packages = packagesOf(chatId)
      const { errors, log, versions, current } = packages.inspect(pluginId)
      return {
        errors,
        log,
        hasBrowserHalf: versions.some(({ packageId, code }) => packageId === current && code.browser),
        health: packages.health?.(pluginId),
      }
    },
    code: version => versionOf(version).code,
    browserHalf: version => ({
      source: versionOf(version).code.browser,
      routesOrigin: chats.get(version.chatId).chat.controls.routesOrigin?.(version.pluginId),
    }),
    startPackage: ({ chatId, ...request }) => nullAfter(packagesOf(chatId).run(request)),
    stopPackage: ({ chatId, pluginId }) => nullAfter(packagesOf(chatId).stop(pluginId)),
    removePackage: ({ chatId, pluginId }) => nullAfter(packagesOf(chatId).remove(pluginId)),
    async savePackage(input) {
      const folder = folderToSaveIn(input.folder, options.workspace, catalog)
      await writePackageFolder(folder, asSaved(input))
      return folder
    },
    callHandler: ({ chatId, pluginId, method, args, startId }) =>
      packagesOf(chatId).callHandler(pluginId, method, args as Json, startId),
    reportError({ chatId, pluginId, packageId, message, stack }) {
      packagesOf(chatId).reportBrowserError({ pluginId, packageId }, { message, stack })
      return null
    },
  }
}
