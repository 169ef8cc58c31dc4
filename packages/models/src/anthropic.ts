import type { Chat } from '@oda/protocol'
import type { AdapterOptions, ModelAdapter } from './model-adapter.js'
import { type Answered, Offer } from './offer.js'
import type { ImageType, TextPart } from './parts.js'
import type { ObjectSchema } from './provider-schema.js'

type Tool = { name: string; description: string; input_schema: ObjectSchema }
type ToolUse = { type: 'tool_use'; id: string; name: string; input: unknown }
type Reply = {
  readonly content: readonly (ToolUse | { type: string })[]
  readonly stop_reason?: string | null
}
type Image = { type: 'image'; source: { type: 'base64'; media_type: ImageType; data: string } }
type ToolResult = {
  type: 'tool_result'
  tool_use_id: string
  is_error: boolean
  content: (TextPart | Image)[]
}
type Message = { role: 'user'; content: ToolResult[] }

const LIMITS = { imageMiB: 5, argumentName: /^[\w.-]{1,64}$/ }
/** After one of these, the last block holds only as much as the model had written. */
const CUT_OFF = ['max_tokens', 'model_context_window_exceeded', 'refusal']

/** A chat for Anthropic's Messages API. */
export function forAnthropic(chat: Chat, options?: AdapterOptions): ModelAdapter<Tool, Reply, Message> {
  const offer = new Offer(chat, LIMITS, options)
  return {
    tools: () => offer.tools().map(({ schema, ...tool }) => ({ ...tool, input_schema: schema })),
    async answer({ content, stop_reason }, callOptions) {
      const cutOff = CUT_OFF.includes(stop_reason ?? '') ? content.at(-1) : undefined
      const calls = content
        .filter((block): block is ToolUse => block.type === 'tool_use')
        .map(use => ({ id: use.id, name: use.name, args: { value: use.input }, isCutOff: use === cutOff }))
      const answers = await offer.answer(calls, callOptions)
      return answers.length > 0 ? [{ role: 'user', content: answers.map(toolResult) }] : []
    },
  }
}

function toolResult({ id, isError, parts }: Answered): ToolResult {
  const content = parts.map((part): TextPart | Image =>
    part.type === 'text'
      ? part
      : { type: 'image', source: { type: 'base64', media_type: part.mimeType, data: part.data } },
  )
  return { type: 'tool_result', tool_use_id: id, is_error: isError, content }
}
