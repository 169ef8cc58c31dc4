import { type Catalog, Refusal } from '@oda/error-catalog'
import {
  type Packages,
  packageVersionSchema,
  pluginDetailsSchema,
  type Tool,
  type ToolContext,
} from '@oda/protocol'
import * as z from 'zod'
import { READS } from '../annotations.js'

const inputSchema = z.strictObject({
  pluginId: z
    .string()
    .optional()
    .describe('Adds its recent errors and log lines, and the source of one version.'),
  packageId: z
    .string()
    .optional()
    .describe('The version whose source you want. Default: the current or newest.'),
})

const pluginSchema = pluginDetailsSchema
  .partial({ errors: true, log: true })
  .extend({ versions: z.array(packageVersionSchema.partial({ code: true })).optional() })
type PluginView = z.infer<typeof pluginSchema>
const outputSchema = z.object({ plugins: z.array(pluginSchema) })

export function packageInspectTool(
  packages: Packages,
  catalog: Catalog,
): Tool<z.infer<typeof inputSchema>, z.infer<typeof outputSchema>> {
  return {
    name: 'package_inspect',
    annotations: READS,
    description:
      "See this chat's packages: their states, versions, tools and errors. Name one to also get its source and log.",
    inputSchema,
    outputSchema,
    execute({ pluginId, packageId }, call) {
      if (pluginId === undefined && packageId === undefined)
        return { plugins: overview(packages, catalog, call) }
      return { plugins: [withSource(packages, catalog, { pluginId, packageId })] }
    },
    render: (_args, { plugins }) => [
      { type: 'text', text: plugins.map(pluginText).join('\n\n') || 'This chat has no packages.' },
    ],
  }
}

/** Every plugin, each with its last error. */
function overview(packages: Packages, catalog: Catalog, call: ToolContext): PluginView[] {
  return packages.list().map(status => {
    const { pluginId, errors } = packages.inspect(status.pluginId)
    if (errors.length > 1)
      call.notice?.(catalog.message('PACKAGE_ERRORS_NOT_SHOWN', { pluginId, count: errors.length }))
    return { ...status, errors: errors.slice(-1) }
  })
}

/** One plugin in full, named by either id, with the source of one version. */
function withSource(
  packages: Packages,
  catalog: Catalog,
  { pluginId, packageId }: z.infer<typeof inputSchema>,
): PluginView {
  const owner =
    pluginId ?? packages.list().find(status => status.packageIds.includes(packageId ?? ''))?.pluginId
  const details = owner === undefined ? undefined : packages.inspect(owner)
  const shown = packageId ?? details?.current ?? details?.packageIds.at(-1) ?? ''
  if (!details?.packageIds.includes(shown)) {
    throw new Refusal(catalog, 'INSPECTED_VERSION_UNKNOWN', { packageId: shown })
  }
  const versions = details.versions.map(({ code, ...version }) =>
    version.packageId === shown ? { ...version, code } : version,
  )
  return { ...details, versions }
}

function pluginText(plugin: PluginView): string {
  const { pluginId, name, purpose, state, current, hints = [], errors = [], log = [], versions = [] } = plugin
  const list = (label: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`${label}: ${items.join(', ')}`] : []
  return [
    `${pluginId} (${name}) is ${state}. ${purpose}`,
    ...list(
      'Versions',
      plugin.packageIds.map(id => (id === current ? `${id} (current)` : id)),
    ),
    ...list('Tools', plugin.tools),
    ...list('Handlers', plugin.handlers),
    ...list('Waiting for', plugin.waitingFor),
    ...hints,
    ...errors.map(({ packageId, half, message, stack }) =>
      [
        `Error in the ${half} half of ${packageId}: ${message}`,
        ...(stack?.match(/^\s+at .*/gm)?.slice(0, 3) ?? []),
      ].join('\n'),
    ),
    ...log.map(({ level, text }) => `[${level}] ${text}`),
    ...versions.flatMap(({ packageId, code = {} }) =>
      Object.entries(code).map(([half, source]) => `The ${half} half of ${packageId}:\n${source}`),
    ),
  ].join('\n')
}
