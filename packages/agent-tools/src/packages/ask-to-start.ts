import { setImmediate } from 'node:timers/promises'
import { type Catalog, isRefusal, Refusal } from '@oda/error-catalog'
import {
  type PackageEvent,
  type Packages,
  type PackageVersion,
  type PluginStatus,
  type QuestionDraft,
  type StartReceipt,
  type StartRequest,
  startReceiptSchema,
  type ToolContext,
} from '@oda/protocol'
import type { ChatInside } from '@oda/protocol/internal'
import { onAbort } from '@oda/util/internal'

interface Parts {
  readonly chat: ChatInside
  readonly packages: Packages
  readonly catalog: Catalog
}

/**
 * Asks whether a version may start, and withdraws the question if its plugin is removed or started meanwhile. If that start
 * did what was asked, this resolves to its receipt. After a yes it resolves to nothing, and the caller starts the version.
 */
export async function askToStart(
  parts: Parts,
  request: StartRequest,
  version: PackageVersion,
  call: ToolContext,
): Promise<StartReceipt | undefined> {
  const { chat, packages, catalog } = parts
  const { pluginId, packageId } = request
  const question = questionAbout(packages, request, version)
  const withdrawn = new AbortController()
  const stopWatching = chat.onPackageEvent?.(event => {
    if (overtakes(event, pluginId)) withdrawn.abort()
  })
  try {
    await chat.ask(question, call, withdrawn.signal)
    return undefined
  } catch (error) {
    if (!withdrawn.signal.aborted || !isRefusal(error, 'QUESTION_WITHDRAWN')) throw error
  } finally {
    stopWatching?.()
  }
  const status = await settledStatus(parts, pluginId, call.signal)
  if (!status) throw new Refusal(catalog, 'PACKAGE_REMOVED_WHILE_ASKING', { pluginId })
  const { state, current, startId } = status
  if (current !== packageId || startId === undefined)
    throw new Refusal(catalog, 'PACKAGE_CHANGED_WHILE_ASKING', { pluginId, packageId, state, current })
  call.notice?.(catalog.message('PACKAGE_STARTED_WHILE_ASKING', { pluginId, packageId }))
  return startReceiptSchema.parse(status)
}

function questionAbout(
  packages: Packages,
  { pluginId, mode }: StartRequest,
  { packageId, name, purpose, code }: PackageVersion,
): QuestionDraft {
  const question = { kind: 'package', pluginId, packageId, name, purpose, code } as const
  if (mode !== 'update') return question
  const { versions, packageIds, current } = packages.inspect(pluginId)
  const numbered = (id: string): number => packageIds.indexOf(id) + 1
  const old = versions.find(version => version.packageId === current)
  const replaces = old && {
    packageId: old.packageId,
    version: numbered(old.packageId),
    name: old.name,
    code: old.code,
  }
  return { ...question, version: numbered(packageId), ...(replaces && { replaces }) }
}

/** A parked package that wakes is `starting` too, but keeps its `startId`. */
function overtakes(event: PackageEvent, pluginId: string): boolean {
  if (event.type === 'package-removed') return event.pluginId === pluginId
  if (event.type !== 'package-changed' || event.status.pluginId !== pluginId) return false
  return event.status.state === 'starting' && event.status.startId === undefined
}

/** The plugin's status once no start or stop is under way, unless it has been removed. */
async function settledStatus(
  { chat, packages }: Parts,
  pluginId: string,
  signal: AbortSignal,
): Promise<PluginStatus | undefined> {
  for (;;) {
    // A failed update goes on to start the earlier version again, in the same turn of the event loop.
    await setImmediate()
    signal.throwIfAborted()
    const status = packages.list().find(plugin => plugin.pluginId === pluginId)
    if (status?.state !== 'starting' && status?.state !== 'stopping') return status
    const stops: ((() => void) | undefined)[] = []
    await new Promise<unknown>(resolve =>
      stops.push(
        chat.onPackageEvent?.(resolve),
        onAbort(signal, () => resolve(null)),
      ),
    )
    for (const stop of stops) stop?.()
  }
}
