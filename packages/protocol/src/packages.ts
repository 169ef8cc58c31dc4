import * as z from 'zod'
import { logLineSchema } from './run.js'

export const packageCodeSchema = z.object({ host: z.string().optional(), browser: z.string().optional() })

/** A plugin is a line of versions, and a package is one of them. */
export const packageIdsSchema = z.object({ pluginId: z.string(), packageId: z.string() })

export const packageVersionSchema = z.object({
  packageId: z.string(),
  name: z.string(),
  purpose: z.string(),
  code: packageCodeSchema,
  definedAt: z.number(),
})

export const startModeSchema = z.enum(['run', 'update'])

const live = {
  tools: z.array(z.string()),
  handlers: z.array(z.string()),
  waitingFor: z.array(z.string()).describe('The declared services that nobody provides.'),
  hints: z
    .array(z.string())
    .optional()
    .describe('For a name in `waitingFor` that is near a known one, the suggestion.'),
}

export const startReceiptSchema = z.object({ state: z.enum(['running', 'parked']), ...live })

export const packageStateSchema = z.enum([
  'defined',
  'starting',
  'running',
  'parked',
  'stopping',
  'stopped',
  'failed',
])

export const pluginStatusSchema = z.object({
  pluginId: z.string(),
  name: z.string().describe('Of the current version, or else the newest; likewise `purpose`.'),
  purpose: z.string(),
  state: packageStateSchema,
  current: z.string().optional().describe('The last version that started successfully.'),
  startId: z
    .string()
    .optional()
    .describe('Differs for each start. Present while the package is running or parked.'),
  packageIds: z.array(z.string()).describe('Oldest first.'),
  ...live,
})

const noted = { packageId: z.string(), at: z.number() }

export const packageErrorSchema = z.object({
  ...noted,
  half: z.enum(['host', 'browser']),
  message: z.string(),
  stack: z.string().optional(),
})

export const packageLogLineSchema = logLineSchema.extend(noted)

export const pluginDetailsSchema = pluginStatusSchema.extend({
  versions: z.array(packageVersionSchema),
  errors: z.array(packageErrorSchema).describe('The recent ones, oldest first; likewise `log`.'),
  log: z.array(packageLogLineSchema),
})

export const packageEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('package-changed'), status: pluginStatusSchema }),
  z.object({ type: z.literal('package-removed'), pluginId: z.string() }),
  z.object({ type: z.literal('package-logged'), pluginId: z.string(), line: packageLogLineSchema }),
  z.object({ type: z.literal('package-errored'), pluginId: z.string(), error: packageErrorSchema }),
])

/** `oda-package.json`, beside the `host.js` and `browser.js` of a package that is saved as a folder. */
export const packageManifestSchema = z.strictObject({
  formatVersion: z.literal(1, 'this Oda reads format version 1; a higher one needs a newer Oda'),
  name: z.string(),
  purpose: z.string(),
  idPrefix: z.string(),
})
export type PackageManifest = z.infer<typeof packageManifestSchema>
