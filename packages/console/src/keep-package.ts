import type { PackageCode, PackageManifest } from '@oda/protocol'
import type { Chat } from '@oda/runtime'

export interface KeptPackage {
  readonly folder: string
  /** The file that lists the folder under `packages`. */
  readonly config: string
  /** The plugin's version that is the kept one. Absent if another chat has kept a version of its own since. */
  readonly packageId?: string | undefined
  /** Shown while the plugin is still starting. */
  readonly problem?: string | undefined
}

/** Saves packages so that they start with every later chat. */
export interface KeepPackage {
  /** Gets the plugin's running version, which replaces any that was kept of it before. */
  keep(
    chat: Chat,
    pluginId: string,
    version: Omit<PackageManifest, 'formatVersion'> & { readonly code: PackageCode },
  ): Promise<void>
  find(chat: Chat, pluginId: string): KeptPackage | undefined
  /** The kept packages that could not be read or defined, and so are no plugin of any chat. */
  unloaded?(): { folder: string; problem: string }[]
}
