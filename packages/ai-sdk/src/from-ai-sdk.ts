import { defaultCatalog, Refusal } from '@oda/error-catalog'
import type { Tool, ToolContext } from '@oda/protocol'
import type { ToolSet } from 'ai'
import { policyOf } from './approval.js'
import type { FromAiSdkOptions } from './options.js'
import { asSent, finalOutput, toContent } from './outputs.js'
import { inputSchemaOf, outputSchemaOf } from './schemas.js'
import { executionOptions, own, type Source } from './source.js'

/** AI SDK tools as Oda tools. Their approval settings become policies, so they hold for a program's calls too. */
export function fromAiSdkTools<Tools extends ToolSet, RuntimeContext = unknown>(
  tools: Tools,
  options: FromAiSdkOptions<NoInfer<Tools>, RuntimeContext> = {},
): Tool[] {
  const { catalog = defaultCatalog } = options
  // The signature has tied each approval function to its tool's input; from here on all tools are alike.
  const shared = { tools, options: options as unknown as FromAiSdkOptions, catalog }
  return Object.entries(tools).map(([name, tool]) =>
    toTool({ ...shared, name, tool: tool as Source['tool'] }),
  )
}

interface OutputContext extends ToolContext {
  /** What `execute` gave before it was made plain data, which is what `toModelOutput` expects. */
  readonly state?: { aiSdkOutput?: unknown }
}

function toTool(source: Source): Tool<unknown, unknown, OutputContext> {
  const { name, tool, options, catalog } = source
  const { execute, toModelOutput, description = '' } = tool
  if (typeof execute !== 'function') throw new Refusal(catalog, 'AI_TOOL_NOT_EXECUTABLE', { name })
  const render: Tool<unknown, unknown, OutputContext>['render'] =
    toModelOutput &&
    (async (input, value, context) => {
      const { aiSdkOutput: output } = { aiSdkOutput: value, ...context?.state }
      return toContent(await toModelOutput.call(tool, { toolCallId: context?.callId ?? '', input, output }))
    })
  return {
    name,
    description:
      typeof description === 'function'
        ? description({ context: own(options.toolsContext, name) })
        : description,
    inputSchema: inputSchemaOf(source),
    outputSchema: outputSchemaOf(source),
    ...policyOf(source),
    async execute(input, context) {
      const execution = await executionOptions(source, context)
      await tool.onInputAvailable?.({ ...execution, input })
      context.signal.throwIfAborted()
      const output = await finalOutput(execute.call(tool, input, execution), context.signal)
      if (context.state) context.state.aiSdkOutput = output
      return asSent(output)
    },
    render,
  }
}
