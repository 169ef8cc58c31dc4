import { inspect } from 'node:util'
import { Refusal } from '@oda/error-catalog'
import type { Tool, ToolContext, ToolPolicy } from '@oda/protocol'
import type { ToolApprovalStatus } from 'ai'
import { executionOptions, own, type Source } from './source.js'

const POLICIES = new Map<unknown, ToolPolicy>([
  ['not-applicable', 'allow'],
  ['approved', 'allow'],
  ['user-approval', 'ask'],
  ['denied', 'deny'],
])

type Decide = (input: unknown, context: ToolContext) => Promise<ToolApprovalStatus>

/** A tool's approval settings as a policy: a fixed one where possible, so that a denied tool is not even offered. */
export function policyOf(source: Source): Pick<Tool, 'policy' | 'policyFor'> {
  const approval = approvalOf(source)
  if (typeof approval !== 'function') return { policy: toPolicy(source, approval) }
  return {
    // What holds wherever the hook is not consulted.
    policy: 'ask',
    async policyFor(input, context) {
      const status = await approval(input, context)
      if (typeof status === 'object' && status?.type === 'denied' && status.reason)
        throw new Refusal(source.catalog, 'AI_TOOL_DENIED', { name: source.name, reason: status.reason })
      return toPolicy(source, status)
    },
  }
}

/** In the SDK's order: one function for all tools, else this tool's entry, else its own `needsApproval`. */
function approvalOf(source: Source): ToolApprovalStatus | Decide {
  const { name, tool, tools, options } = source
  const { toolApproval, toolsContext = {}, runtimeContext } = options
  if (typeof toolApproval === 'function') {
    return async (input, { callId }) => {
      const call = { type: 'tool-call', toolCallId: callId, toolName: name, input } as const
      const toolCall = tool.type === 'dynamic' ? { ...call, dynamic: true as const } : call
      return toolApproval({
        toolCall,
        tools,
        toolsContext,
        runtimeContext,
        messages: options.messages?.() ?? [],
      })
    }
  }
  const entry = own(toolApproval, name)
  if (typeof entry === 'function') {
    return async (input, call) => {
      const { toolCallId, messages, context } = await executionOptions(source, call)
      return entry(input as never, { toolCallId, messages, toolContext: context as never, runtimeContext })
    }
  }
  if (entry !== undefined && entry !== null) return entry
  const { needsApproval } = tool
  if (typeof needsApproval !== 'function') return needsApproval ? 'user-approval' : undefined
  return async (input, call) =>
    (await needsApproval.call(tool, input, await executionOptions(source, call)))
      ? 'user-approval'
      : undefined
}

function toPolicy({ name, catalog }: Source, status: ToolApprovalStatus = 'not-applicable'): ToolPolicy {
  const policy = POLICIES.get(typeof status === 'object' ? status?.type : status)
  if (!policy) throw new Refusal(catalog, 'AI_TOOL_APPROVAL_UNKNOWN', { name, status: inspect(status) })
  return policy
}
