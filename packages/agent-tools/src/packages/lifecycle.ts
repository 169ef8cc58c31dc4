import {
  type Packages,
  type StartReceipt,
  type StartRequest,
  startModeSchema,
  startReceiptSchema,
  type Tool,
} from '@oda/protocol'
import type { ChatInside } from '@oda/protocol/internal'
import * as z from 'zod'

const runSchema = z.strictObject({
  pluginId: z.string(),
  packageId: z.string(),
  mode: startModeSchema.describe(
    '"run" for the first start, and to start or restart the current version; "update" to replace it with another.',
  ),
})

const pluginSchema = z.strictObject({ pluginId: z.string() })
type PluginArgs = z.infer<typeof pluginSchema>

export function packageLifecycleTools(chat: ChatInside, packages: Packages): Tool[] {
  const run: Tool<StartRequest, StartReceipt> = {
    name: 'package_run',
    description:
      'Start a defined package. The user is asked first, except in Full access. Its tools can be called at once, also by the program that started it. If an injected service is away, the package is parked until it arrives. If an update fails, the earlier version is started again.',
    inputSchema: runSchema,
    outputSchema: startReceiptSchema,
    async execute(request, call) {
      const { packageId, name, purpose, code } = packages.checkStart(request)
      // A host half runs in the host, so starting one unasked would be a way out of a run's limits.
      // No pattern in the policy waives the question; only the tool's own name does.
      if (chat.access.mode !== 'full-access' && chat.policy.package_run !== 'allow') {
        await chat.ask({ kind: 'package', pluginId: request.pluginId, packageId, name, purpose, code }, call)
      }
      return packages.run(request, call.signal)
    },
    render: ({ pluginId }, receipt) => [{ type: 'text', text: receiptText(pluginId, receipt) }],
  }
  const stop: Tool<PluginArgs, void> = {
    name: 'package_stop',
    description:
      'Stop a package and undo all it did: tools, handlers, timers, services, processes. Its versions stay.',
    inputSchema: pluginSchema,
    execute: ({ pluginId }) => packages.stop(pluginId),
    render: ({ pluginId }) => [{ type: 'text', text: `${pluginId} is stopped.` }],
  }
  const remove: Tool<PluginArgs, void> = {
    name: 'package_remove',
    description: 'Stop a package and forget all its versions.',
    inputSchema: pluginSchema,
    execute: ({ pluginId }) => packages.remove(pluginId),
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
