import type { Chat } from '@oda/protocol'
import type { AdapterOptions, ModelAdapter } from './model-adapter.js'
import { type Answered, Offer } from './offer.js'
import { OPENAI_LIMITS } from './openai-limits.js'
import { dataUrl } from './parts.js'
import type { ObjectSchema } from './provider-schema.js'

type Tool = { type: 'function'; name: string; description: string; parameters: ObjectSchema; strict: false }
type FunctionCall = {
  type: 'function_call'
  call_id: string
  name: string
  arguments: string
  status?: string
}
type Reply = { readonly output: readonly (FunctionCall | { type: string })[] }
type Content = { type: 'input_text'; text: string } | { type: 'input_image'; image_url: string }
type Output = { type: 'function_call_output'; call_id: string; output: string | Content[] }

/** A chat for OpenAI's Responses API. */
export function forOpenAiResponses(chat: Chat, options?: AdapterOptions): ModelAdapter<Tool, Reply, Output> {
  const offer = new Offer(chat, OPENAI_LIMITS, options)
  return {
    // Strict mode takes only a part of JSON Schema, and no optional argument.
    tools: () =>
      offer
        .tools()
        .map(({ schema, ...tool }) => ({ type: 'function', ...tool, parameters: schema, strict: false })),
    async answer({ output }, callOptions) {
      const calls = output
        .filter((item): item is FunctionCall => item.type === 'function_call')
        .map(call => ({
          id: call.call_id,
          name: call.name,
          args: { json: call.arguments },
          isCutOff: call.status === 'incomplete',
        }))
      return (await offer.answer(calls, callOptions)).map(functionOutput)
    },
  }
}

function functionOutput({ id, parts }: Answered): Output {
  const output = parts.every(part => part.type === 'text')
    ? parts.map(part => part.text).join('\n')
    : parts.map(
        (part): Content =>
          part.type === 'text'
            ? { type: 'input_text', text: part.text }
            : { type: 'input_image', image_url: dataUrl(part) },
      )
  return { type: 'function_call_output', call_id: id, output }
}
