import {
  jsonValueSchema,
  packageCodeSchema,
  pluginDetailsSchema,
  pluginStatusSchema,
  startModeSchema,
} from '@oda/protocol'
import * as z from 'zod'
import { inChat, method, revision } from './method.js'

export const pluginSummarySchema = pluginStatusSchema.extend({ ...inChat, revision })
export type PluginSummary = z.infer<typeof pluginSummarySchema>

const pluginRef = z.object({ ...inChat, pluginId: z.string() })
const versionRef = pluginRef.extend({ packageId: z.string() })

// `args` is checked by the registry; zod would drop a key named `__proto__`.
const handlerCall = pluginRef.extend({ startId: z.string(), method: z.string(), args: z.unknown() })

const healthSchema = z.object({
  starts: z.int(),
  lastStarted: z.string().optional(),
  tried: z.array(z.object({ packageId: z.string(), failure: z.string().optional() })),
  errors: z.array(pluginDetailsSchema.shape.errors.element.extend({ count: z.int() })),
  dropped: z.object({ errors: z.int(), log: z.int() }),
})
export type Health = z.infer<typeof healthSchema>

const keptSchema = z.object({
  folder: z.string(),
  config: z.string(),
  packageId: z.string().optional().describe("Absent if what is kept is none of this plugin's versions."),
  problem: z.string().optional(),
})

export const pluginMethods = {
  kept: method(pluginRef, keptSchema.nullable()),
  keepPackage: method(versionRef, z.null()),
  keeping: method(
    z.object({}),
    z.object({
      canKeep: z.boolean(),
      unloaded: z.array(z.object({ folder: z.string(), problem: z.string() })),
    }),
  ),
  plugin: method(
    pluginRef,
    pluginDetailsSchema
      .pick({ errors: true, log: true })
      .extend({ hasBrowserHalf: z.boolean(), health: healthSchema.optional() }),
  ),
  code: method(versionRef, packageCodeSchema),
  browserHalf: method(
    versionRef,
    z.object({ source: z.string().optional(), routesOrigin: z.string().optional() }),
  ),
  startPackage: method(versionRef.extend({ mode: startModeSchema }), z.null()),
  stopPackage: method(pluginRef, z.null()),
  removePackage: method(pluginRef, z.null()),
  savePackage: method(versionRef.extend({ folder: z.string().min(1) }), z.string()),
  callHandler: method(handlerCall, jsonValueSchema),
  reportError: method(versionRef.extend({ message: z.string(), stack: z.string().optional() }), z.null()),
}
