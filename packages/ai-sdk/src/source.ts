import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import type { ToolContext } from '@oda/protocol'
import { asSchema, type Tool, type ToolExecutionOptions, type ToolSet } from 'ai'
import type { FromAiSdkOptions } from './options.js'

/** One AI SDK tool, with all that was said about it. */
export interface Source {
  readonly name: string
  readonly tool: Tool<unknown, unknown, unknown>
  readonly tools: ToolSet
  readonly options: FromAiSdkOptions
  readonly catalog: Catalog
}

/** A tool may be called `constructor`. */
export function own<T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined
}

/** The second argument of the tool's functions. */
export async function executionOptions(
  { name, tool, options, catalog }: Source,
  { callId, signal }: ToolContext,
): Promise<ToolExecutionOptions<unknown>> {
  const given = own(options.toolsContext, name)
  const checked = tool.contextSchema && (await asSchema(tool.contextSchema).validate?.(given))
  if (checked && !checked.success)
    throw new Refusal(catalog, 'AI_TOOL_CONTEXT_INVALID', { name, detail: messageOf(checked.error) })
  const context = checked ? checked.value : given
  return { toolCallId: callId, messages: options.messages?.() ?? [], abortSignal: signal, context }
}
