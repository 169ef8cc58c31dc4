import { defaultCatalog, Refusal } from '@oda/error-catalog'
import type { CallResult, Chat, OfferedTool } from '@oda/protocol'
import { providerNames, resultBoundProblem } from '@oda/protocol/internal'
import { dynamicTool, jsonSchema, type ToolSet } from 'ai'
import type { ToAiSdkOptions } from './options.js'
import type { ModelOutput } from './outputs.js'

/** A call's `output` in the loop's steps. It has no `value`, which a stored conversation would carry to the model. */
export type ChatToolOutput = Omit<CallResult, 'value'>

/** A chat has one set for each bound, so that asking at every request adds no listener. */
const toolSets = new WeakMap<Chat, Map<number, ToolSet>>()

/**
 * What a chat offers, as AI SDK tools. The object follows the chat, and the SDK reads it at every step,
 * so a tool that a package registers is offered at the next one. A copy, such as a spread, stays as it was.
 */
export function toAiSdkTools(chat: Chat, { maxResultCharacters = Infinity }: ToAiSdkOptions = {}): ToolSet {
  const problems = resultBoundProblem(maxResultCharacters)
  if (problems) throw new Refusal(defaultCatalog, 'OPTIONS_INVALID', { caller: 'toAiSdkTools', problems })
  const bound = Math.min(maxResultCharacters, chat.maxResultCharacters ?? Infinity)
  const ofChat = toolSets.get(chat) ?? new Map<number, ToolSet>()
  const known = ofChat.get(bound)
  if (known) return known
  const tools: ToolSet = {}
  toolSets.set(chat, ofChat.set(bound, tools))
  follow(chat, tools, bound)
  chat.subscribe(event => event.type === 'tools-changed' && follow(chat, tools, bound))
  return tools
}

function follow(chat: Chat, tools: ToolSet, bound: number): void {
  // A tool that has gone is no longer listed, but the SDK can still find it to finish a call or to read its result.
  for (const name of Object.keys(tools)) Object.defineProperty(tools, name, { enumerable: false })
  const offered = chat.tools()
  const names = providerNames(offered.map(tool => tool.name))
  for (const tool of offered) {
    const property = {
      value: toAiSdkTool(chat, tool, bound),
      enumerable: true,
      configurable: true,
      writable: true,
    }
    Object.defineProperty(tools, names.get(tool.name) ?? tool.name, property)
  }
}

function toAiSdkTool(
  chat: Chat,
  { name, description, inputSchema }: OfferedTool,
  maxResultCharacters: number,
): ToolSet[string] {
  return dynamicTool({
    description,
    // The chat validates, in words that a model can act on.
    inputSchema: jsonSchema(inputSchema),
    async execute(input, { abortSignal, toolCallId }): Promise<ChatToolOutput> {
      const options = { signal: abortSignal, toolCallId, maxResultCharacters }
      const { value: _value, ...output } = await chat.call(name, input, options)
      abortSignal?.throwIfAborted()
      return output
    },
    toModelOutput: ({ output }) => toModelOutput(output as ChatToolOutput),
  })
}

function toModelOutput({ isError, text, content }: ChatToolOutput): ModelOutput {
  if (isError) return { type: 'error-text', value: text }
  if (content.every(block => block.type === 'text')) return { type: 'text', value: text }
  return {
    type: 'content',
    value: content.map(block =>
      block.type === 'text'
        ? { type: 'text', text: block.text }
        : { type: 'file', mediaType: block.mimeType, data: { type: 'data', data: block.data } },
    ),
  }
}
