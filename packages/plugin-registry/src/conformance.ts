import type { ConformanceCase } from '@oda/error-catalog'
import type { PluginRegistryFactory } from './conformance/bench.js'
import { callCases } from './conformance/calls.js'
import { chatToolCases } from './conformance/chat-tools.js'
import { definitionCases } from './conformance/definitions.js'
import { serviceCases } from './conformance/services.js'
import { startCases } from './conformance/starts.js'

export type { PluginRegistryFactory }

/** What any plugin registry must do. The cases bring their own sandbox host, and expect the default catalog. */
export const conformance: readonly ConformanceCase<PluginRegistryFactory>[] = [
  ...definitionCases,
  ...startCases,
  ...serviceCases,
  ...callCases,
  ...chatToolCases,
]
