import type { Catalog } from '@oda/error-catalog'
import type { Packages, ToolContext } from '@oda/protocol'

/** Starts or stops a plugin, and tells what its result would not: errors on the way, and other plugins that parked. */
export async function noticingSideEffects<Result>(
  { packages, catalog }: { packages: Packages; catalog: Catalog },
  pluginId: string,
  call: ToolContext,
  change: () => Promise<Result>,
): Promise<Result> {
  // Each as text, because `inspect` hands out copies. A plugin that is unknown, or removed meanwhile, has none.
  const errors = (): Map<string, string> => {
    const kept = packages.list().some(status => status.pluginId === pluginId)
      ? packages.inspect(pluginId).errors
      : []
    return new Map(kept.map(error => [JSON.stringify(error), error.message]))
  }
  const earlier = errors()
  const wereRunning = packages
    .list()
    .filter(({ state }) => state === 'running')
    .map(status => status.pluginId)

  const result = await change()

  const [first, ...more] = [...errors()]
    .filter(([error]) => !earlier.has(error))
    .map(([, message]) => message)
  if (first !== undefined) {
    call.notice?.(catalog.message('PACKAGE_ERRORED_MEANWHILE', { pluginId, count: more.length + 1, first }))
  }
  for (const { pluginId: other, state, waitingFor } of packages.list()) {
    if (other !== pluginId && state === 'parked' && wereRunning.includes(other)) {
      call.notice?.(catalog.message('PACKAGE_LEFT_PARKED', { pluginId: other, waitingFor }))
    }
  }
  return result
}
