import type { Catalog } from '@oda/error-catalog'
import type { LosslessJson } from '@oda/lossless-json'
import type { PackageOwner, SandboxHost } from '@oda/types'
import type { EventBus } from './event-bus.js'
import type { RegistryLimits } from './limits.js'
import type { ServiceTable } from './service-table.js'
import type { Settling } from './settling.js'

/** What the chats of one registry share. */
export interface RegistryContext {
  readonly sandboxHost: SandboxHost
  readonly catalog: Catalog
  readonly json: LosslessJson
  readonly limits: RegistryLimits
  /** `<prefix>-<n>`, where `n` never comes twice for one kind. */
  nextId(kind: 'plugin' | 'package' | 'start', prefix: string): string
}

/** What the plugins of one chat share. */
export interface ChatContext extends RegistryContext {
  readonly owner: PackageOwner
  readonly services: ServiceTable
  readonly events: EventBus
  readonly settling: Settling
  /** The plugin that registered each tool. */
  readonly toolHolders: Map<string, string>
}
