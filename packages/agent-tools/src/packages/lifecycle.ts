import type { Catalog } from '@oda/error-catalog'
import {
  type Packages,
  type StartReceipt,
  type StartRequest,
  startModeSchema,
  startReceiptSchema,
  type Tool,
  type ToolContext,
} from '@oda/protocol'
import { type ChatInside, getsValue } from '@oda/protocol/internal'
import * as z from 'zod'
import { CHANGES, DOES_ANYTHING } from '../annotations.js'
import { askToStart } from './ask-to-start.js'
import { noticingSideEffects } from './side-effects.js'

const runSchema = z.strictObject({
  pluginId: z.string(),
  packageId: z.string(),
  mode: startModeSchema.describe(
    '"run" for the first start, and to start or restart the current version; "update" to replace it with another.',
  ),
})

const pluginSchema = z.strictObject({ pluginId: z.string() })
type PluginArgs = z.infer<typeof pluginSchema>

export function packageLifecycleTools(chat: ChatInside, packages: Packages, catalog: Catalog): Tool[] {
  const parts = { chat, packages, catalog }
  const stopPlugin = (pluginId: string, call: ToolContext): Promise<void> =>
    noticingSideEffects(parts, pluginId, call, () => packages.stop(pluginId))
  const run: Tool<StartRequest, StartReceipt> = {
    name: 'package_run',
    annotations: DOES_ANYTHING,
    description:
      'Start a defined package. The user is asked first, except in Full access. Its tools can be called at once, also by the program that started it. If an injected service is away, the package is parked until it arrives. If an update fails, the earlier version is started again.',
    inputSchema: runSchema,
    outputSchema: startReceiptSchema,
    async execute(request, call) {
      const { pluginId } = request
      const version = packages.checkStart(request)
      // A host half runs in the host, so starting one unasked would be a way out of a run's limits.
      // No pattern in the policy waives the question; only the tool's own name does.
      const mustAsk = chat.access.mode !== 'full-access' && chat.policy.package_run !== 'allow'
      const startedMeanwhile = mustAsk ? await askToStart(parts, request, version, call) : undefined
      const receipt =
        startedMeanwhile ??
        (await noticingSideEffects(parts, pluginId, call, () => packages.run(request, call.signal)))
      // The rendered text of a direct call already says so.
      if (receipt.state === 'parked' && getsValue(call)) {
        call.notice?.(catalog.message('PACKAGE_LEFT_PARKED', { pluginId, waitingFor: receipt.waitingFor }))
      }
      return receipt
    },
    render: ({ pluginId }, receipt) => [{ type: 'text', text: receiptText(pluginId, receipt) }],
  }
  const stop: Tool<PluginArgs, void> = {
    name: 'package_stop',
    annotations: CHANGES,
    description:
      'Stop a package and undo all it did: tools, handlers, timers, services, processes. Its versions stay.',
    inputSchema: pluginSchema,
    execute: ({ pluginId }, call) => stopPlugin(pluginId, call),
    render: ({ pluginId }) => [{ type: 'text', text: `${pluginId} is stopped.` }],
  }
  const remove: Tool<PluginArgs, void> = {
    name: 'package_remove',
    annotations: CHANGES,
    description: 'Stop a package and forget all its versions.',
    inputSchema: pluginSchema,
    async execute({ pluginId }, call) {
      // Stopped first, because removing also forgets the errors of its cleanups.
      await stopPlugin(pluginId, call)
      await packages.remove(pluginId)
    },
    render: ({ pluginId }) => [{ type: 'text', text: `${pluginId} is removed.` }],
  }
  return [run, stop, remove]
}

function receiptText(
  pluginId: string,
  { state, tools, handlers, waitingFor, hints = [] }: StartReceipt,
): string {
  return [
    `${pluginId} is ${state}.`,
    ...(waitingFor.length > 0 ? [`Waiting for: ${waitingFor.join(', ')}`] : []),
    ...hints,
    `Tools: ${tools.join(', ') || 'none'}`,
    `Handlers: ${handlers.join(', ') || 'none'}`,
  ].join('\n')
}
