import { type Catalog, Refusal } from '@oda/error-catalog'
import type { PackageVersion, StartRequest } from '@oda/types'
import { textOf } from './text-of.js'

export const copyVersion = (version: PackageVersion): PackageVersion => ({
  ...version,
  code: { ...version.code },
})

/** The line of versions of one plugin, and the rules for which of them may start. */
export class Versions {
  readonly #catalog: Catalog
  readonly #all = new Map<string, PackageVersion>()
  #newest: PackageVersion
  /** The last one that started successfully. */
  current: PackageVersion | undefined

  constructor(first: PackageVersion, catalog: Catalog) {
    this.#catalog = catalog
    this.#newest = first
    this.add(first)
  }

  /** The one that gives the plugin its name and purpose. */
  get shown(): PackageVersion {
    return this.current ?? this.#newest
  }

  add(version: PackageVersion): void {
    this.#all.set(version.packageId, version)
    this.#newest = version
  }

  ids(): string[] {
    return [...this.#all.keys()]
  }

  copies(): PackageVersion[] {
    return [...this.#all.values()].map(copyVersion)
  }

  find(pluginId: string, packageId: string): PackageVersion {
    const version = this.#all.get(packageId)
    if (version) return version
    const known = this.ids().reverse()
    throw new Refusal(this.#catalog, 'PACKAGE_UNKNOWN', { pluginId, packageId: textOf(packageId), known })
  }

  toStart({ pluginId, packageId, mode }: StartRequest): PackageVersion {
    const catalog = this.#catalog
    const version = this.find(pluginId, packageId)
    const current = this.current?.packageId
    switch (mode) {
      case 'run':
        if (current === undefined || current === packageId) return version
        throw new Refusal(catalog, 'START_DIFFERS_FROM_CURRENT', { packageId, current })
      case 'update':
        if (current === undefined)
          throw new Refusal(catalog, 'START_NO_SUCCESSFUL_VERSION', { pluginId, packageId })
        if (current === packageId) throw new Refusal(catalog, 'START_ALREADY_CURRENT', { packageId })
        return version
      default:
        throw new Refusal(catalog, 'START_MODE_UNKNOWN', { mode: textOf(mode) })
    }
  }
}
