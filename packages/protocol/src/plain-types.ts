import type * as plain from '@oda/types'
import type * as z from 'zod'
import type * as packages from './packages.js'
import type * as run from './run.js'
import type * as tool from './tool.js'

/** True only for the same type. Assignability both ways would miss an added optional property. */
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false
type Holds<Claim extends true> = Claim

/** `@oda/types` spells these types out, so that it needs no zod. The build fails if one differs from its schema. */
export type PlainTypesMatchTheirSchemas = [
  Holds<Same<plain.ToolPolicy, z.infer<typeof tool.toolPolicySchema>>>,
  Holds<Same<plain.ContentBlock, z.infer<typeof tool.contentBlockSchema>>>,
  Holds<Same<plain.LogLevel, z.infer<typeof run.logLevelSchema>>>,
  Holds<Same<plain.PackageCode, z.infer<typeof packages.packageCodeSchema>>>,
  Holds<Same<plain.PackageIds, z.infer<typeof packages.packageIdsSchema>>>,
  Holds<Same<plain.PackageVersion, z.infer<typeof packages.packageVersionSchema>>>,
  Holds<Same<plain.StartMode, z.infer<typeof packages.startModeSchema>>>,
  Holds<Same<plain.StartReceipt, z.infer<typeof packages.startReceiptSchema>>>,
  Holds<Same<plain.PackageState, z.infer<typeof packages.packageStateSchema>>>,
  Holds<Same<plain.PluginStatus, z.infer<typeof packages.pluginStatusSchema>>>,
  Holds<Same<plain.PackageError, z.infer<typeof packages.packageErrorSchema>>>,
  Holds<Same<plain.PackageLogLine, z.infer<typeof packages.packageLogLineSchema>>>,
  Holds<Same<plain.PluginDetails, z.infer<typeof packages.pluginDetailsSchema>>>,
  Holds<Same<plain.PackageEvent, z.infer<typeof packages.packageEventSchema>>>,
]
