import { join } from 'node:path'
import * as z from 'zod'
import { type Client, COMMENT, MADE_UP_KEY } from './client.js'

/** The binary that the install script of `opencode-ai` would pick. The check runs no install scripts. */
export const OPENCODE_PACKAGE = `opencode-linux-${process.arch}`

const RUN_CODE = 'oda_run_code'

const blockSchema = z.object({
  text: z.string().optional(),
  source: z.object({ media_type: z.string(), data: z.string() }).optional(),
})
const resultSchema = z.object({
  content: z.union([z.string().transform(text => [blockSchema.parse({ text })]), z.array(blockSchema)]),
  is_error: z.boolean().default(false),
})
const requestSchema = z.object({
  system: z.array(blockSchema),
  messages: z.array(z.object({ content: z.array(z.looseObject({ type: z.string() })) })),
  tools: z.array(z.object({ name: z.string(), description: z.string() })),
})

export const opencode: Client = {
  name: 'opencode',
  title: 'opencode',
  configPath: '.config/opencode/opencode.json',
  modelPath: /^\/messages$/,
  launch({ modules, modelAddress, ledger }) {
    const provider = {
      npm: '@ai-sdk/anthropic',
      options: { baseURL: modelAddress, apiKey: MADE_UP_KEY },
      models: { model: { modalities: { input: ['text', 'image'], output: ['text'] } } },
    }
    return {
      config: `{
  // ${COMMENT}
  "model": "scripted/model",
  "provider": { "scripted": ${JSON.stringify(provider)} },
  "mcp": {
    "ledger": ${JSON.stringify({ type: 'local', command: ledger })}
  }
}
`,
      argv: [join(modules, OPENCODE_PACKAGE, 'bin/opencode'), 'run', '--pure', '--title', 'check', 'go'],
      env: { OPENCODE_DISABLE_MODELS_FETCH: '1' },
    }
  },
  callRunCode: (id, args) => [
    { type: 'message_start', message: { id, model: 'model', role: 'assistant', usage: { input_tokens: 1 } } },
    {
      type: 'content_block_start',
      index: 0,
      content_block: { type: 'tool_use', id, name: RUN_CODE, input: {} },
    },
    {
      type: 'content_block_delta',
      index: 0,
      delta: { type: 'input_json_delta', partial_json: JSON.stringify(args) },
    },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: 'tool_use' }, usage: { output_tokens: 1 } },
    { type: 'message_stop' },
  ],
  received(request) {
    const blocks = requestSchema.parse(request).messages.flatMap(({ content }) => content)
    const { content, is_error } = resultSchema.parse(blocks.findLast(({ type }) => type === 'tool_result'))
    return {
      text: content.flatMap(block => block.text ?? []).join('\n'),
      images: content.flatMap(({ source }) =>
        source ? `data:${source.media_type};base64,${source.data}` : [],
      ),
      failed: is_error,
    }
  },
  instructions: first =>
    requestSchema
      .parse(first)
      .system.map(block => block.text)
      .join('\n')
      .match(/<server name="oda">(.*?)<\/server>/s)?.[1],
  description: first => requestSchema.parse(first).tools.find(({ name }) => name === RUN_CODE)?.description,
}
