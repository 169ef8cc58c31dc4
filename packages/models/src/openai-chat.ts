import type { Catalog } from '@oda/error-catalog'
import type { Chat } from '@oda/protocol'
import type { AdapterOptions, ModelAdapter } from './model-adapter.js'
import { type Answered, Offer } from './offer.js'
import { OPENAI_LIMITS } from './openai-limits.js'
import { dataUrl, type TextPart } from './parts.js'
import type { ObjectSchema } from './provider-schema.js'

type Tool = { type: 'function'; function: { name: string; description: string; parameters: ObjectSchema } }
type FunctionCall = { id: string; function: { name: string; arguments: string } }
type Choice = {
  readonly message: { readonly tool_calls?: readonly (FunctionCall | { id: string })[] | null | undefined }
  readonly finish_reason?: string | null
}
type Reply = { readonly choices: readonly Choice[] }
type Content = TextPart | { type: 'image_url'; image_url: { url: string } }
type Message = { role: 'tool'; tool_call_id: string; content: string } | { role: 'user'; content: Content[] }

const CUT_OFF = ['length', 'content_filter']

/** A chat for OpenAI's Chat Completions API, and those like it. It answers the first choice of a reply. */
export function forOpenAiChat(chat: Chat, options?: AdapterOptions): ModelAdapter<Tool, Reply, Message> {
  const offer = new Offer(chat, OPENAI_LIMITS, options)
  return {
    tools: () =>
      offer
        .tools()
        .map(({ schema, ...tool }) => ({ type: 'function', function: { ...tool, parameters: schema } })),
    async answer({ choices: [choice] }, callOptions) {
      const all = choice?.message.tool_calls ?? []
      const cutOff = CUT_OFF.includes(choice?.finish_reason ?? '') ? all.at(-1) : undefined
      const calls = all
        .filter(call => 'function' in call)
        .map(call => ({
          id: call.id,
          name: call.function.name,
          args: { json: call.function.arguments },
          isCutOff: call === cutOff,
        }))
      return messagesOf(await offer.answer(calls, callOptions), offer.catalog)
    },
  }
}

/** A tool message holds only text, so the images follow in a user message. Nothing may come between the tool messages. */
function messagesOf(answers: readonly Answered[], catalog: Catalog): Message[] {
  const images: Content[] = []
  let number = 0
  const results = answers.map(({ id, parts }): Message => {
    const lines = parts.map(part => {
      if (part.type === 'text') return part.text
      images.push(
        { type: 'text', text: catalog.message('MODEL_IMAGE_LABEL', { number: ++number, id }) },
        { type: 'image_url', image_url: { url: dataUrl(part) } },
      )
      return catalog.message('MODEL_IMAGE_FOLLOWS', { number })
    })
    return { role: 'tool', tool_call_id: id, content: lines.join('\n') }
  })
  return images.length > 0 ? [...results, { role: 'user', content: images }] : results
}
