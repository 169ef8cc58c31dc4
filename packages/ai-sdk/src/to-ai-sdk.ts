import type { CallResult, Chat, OfferedTool } from '@oda/protocol'
import { providerNames } from '@oda/protocol/internal'
import { dynamicTool, jsonSchema, type ToolSet } from 'ai'
import type { ModelOutput } from './outputs.js'

/** A call's `output` in the loop's steps. It has no `value`, which a stored conversation would carry to the model. */
export type ChatToolOutput = Omit<CallResult, 'value'>

const toolSets = new WeakMap<Chat, ToolSet>()

/**
 * What a chat offers, as AI SDK tools. The object follows the chat, and the SDK reads it at every step,
 * so a tool that a package registers is offered at the next one. A copy, such as a spread, stays as it was.
 */
export function toAiSdkTools(chat: Chat): ToolSet {
  const known = toolSets.get(chat)
  if (known) return known
  const tools: ToolSet = {}
  toolSets.set(chat, tools)
  follow(chat, tools)
  chat.subscribe(event => event.type === 'tools-changed' && follow(chat, tools))
  return tools
}

function follow(chat: Chat, tools: ToolSet): void {
  // A tool that has gone is no longer listed, but the SDK can still find it to finish a call or to read its result.
  for (const name of Object.keys(tools)) Object.defineProperty(tools, name, { enumerable: false })
  const offered = chat.tools()
  const names = providerNames(offered.map(tool => tool.name))
  for (const tool of offered) {
    const property = { value: toAiSdkTool(chat, tool), enumerable: true, configurable: true, writable: true }
    Object.defineProperty(tools, names.get(tool.name) ?? tool.name, property)
  }
}

function toAiSdkTool(chat: Chat, { name, description, inputSchema }: OfferedTool): ToolSet[string] {
  return dynamicTool({
    description,
    // The chat validates, in words that a model can act on.
    inputSchema: jsonSchema(inputSchema),
    async execute(input, { abortSignal }): Promise<ChatToolOutput> {
      const { value: _value, ...output } = await chat.call(name, input, { signal: abortSignal })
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
