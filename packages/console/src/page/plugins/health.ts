import type { Health, Output, PluginSummary } from '../../wire.js'

/** A registry of another make may not tell a plugin's health. Then this is as much as its details show. */
export function healthOf({ state, current }: PluginSummary, details: Output<'plugin'> | undefined): Health {
  if (details?.health) return details.health
  const errors = details?.errors ?? []
  const last = state === 'failed' ? errors.at(-1) : undefined
  return {
    starts: 0,
    lastStarted: last?.packageId,
    tried: [
      ...(last ? [{ packageId: last.packageId, failure: last.message }] : []),
      ...(current ? [{ packageId: current }] : []),
    ],
    errors: errors.map(error => ({ ...error, count: 1 })),
    dropped: { errors: 0, log: 0 },
  }
}

export const failureOf = ({ tried }: Health, packageId: string | undefined): string | undefined =>
  tried.find(version => version.packageId === packageId)?.failure

export const numberOf = ({ packageIds }: PluginSummary, packageId: string): number =>
  packageIds.indexOf(packageId) + 1

export const isLive = ({ state }: PluginSummary): boolean => state === 'running' || state === 'parked'

/** What has gone wrong since the last start was asked for. After a failed update, the way back may have failed too. */
export function presentFailure(plugin: PluginSummary, health: Health): string | undefined {
  const { current } = plugin
  const lines = [...new Set([health.lastStarted, current])].flatMap(packageId => {
    const failure = failureOf(health, packageId)
    return packageId && failure !== undefined
      ? [`Version ${numberOf(plugin, packageId)} failed: ${failure}`]
      : []
  })
  if (lines.length === 0) return undefined
  if (current && current !== health.lastStarted && isLive(plugin))
    lines.push(`Version ${numberOf(plugin, current)} was started again.`)
  return lines.join('\n')
}
