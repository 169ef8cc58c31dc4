import { boundCases } from './conformance/bound.js'
import { liveObjectCases } from './conformance/live-objects.js'
import { pluginCases } from './conformance/plugin.js'
import { serviceCases } from './conformance/services.js'
import { sourceCases } from './conformance/source.js'
import type { Case, SandboxHostFactory } from './conformance/stage.js'
import { toolCallCases } from './conformance/tool-calls.js'
import { toolCases } from './conformance/tools.js'

export type { SandboxHostFactory }

/** What any `SandboxHost` must do, in the words of the standard catalog. */
export const conformance: readonly Case[] = [
  ...sourceCases,
  ...pluginCases,
  ...toolCases,
  ...toolCallCases,
  ...serviceCases,
  ...boundCases,
  ...liveObjectCases,
]
