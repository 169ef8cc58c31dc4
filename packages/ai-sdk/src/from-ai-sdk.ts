import { defaultCatalog, Refusal } from '@oda/error-catalog'
import type { Tool } from '@oda/protocol'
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

function toTool(source: Source): Tool {
  const { name, tool, options, catalog } = source
  const { execute, toModelOutput, description = '' } = tool
  if (typeof execute !== 'function') throw new Refusal(catalog, 'AI_TOOL_NOT_EXECUTABLE', { name })
  /** What `toModelOutput` needs and `render` is not given, by the call's value, or its input if that is no object. */
  const calls = new WeakMap<object, { toolCallId: string; output: unknown }>()
  const render: Tool['render'] =
    toModelOutput &&
    (async (input, value) => {
      const toolCallId = calls.get(keyOf(value, input))?.toolCallId ?? ''
      const output = isObject(value) ? (calls.get(value)?.output ?? value) : value
      return toContent(await toModelOutput.call(tool, { toolCallId, input, output }))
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
      const value = asSent(output)
      if (render) calls.set(keyOf(value, input), { toolCallId: context.callId, output })
      return value
    },
    render,
  }
}

function keyOf(value: unknown, input: unknown): object {
  return [value, input].find(isObject) ?? {}
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null
}
