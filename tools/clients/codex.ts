import { join } from 'node:path'
import * as z from 'zod'
import { type Client, COMMENT, type Launch, MADE_UP_KEY, type Received, type Setting } from './client.js'
import type { ModelEvent } from './model-server.js'

const partsSchema = z.array(z.object({ text: z.string().optional(), image_url: z.string().optional() }))
const toolSchema = z.object({ name: z.string().optional(), description: z.string().optional() })
const namespaceSchema = toolSchema.extend({ tools: z.array(toolSchema).optional() })
const requestSchema = z.object({
  input: z.array(
    z.object({ content: partsSchema.optional(), output: z.union([z.string(), partsSchema]).optional() }),
  ),
  tools: z.array(namespaceSchema).optional(),
})

function launch({ modules, modelAddress, ledger: [command, ...args] }: Setting, model?: string): Launch {
  return {
    config: `${model ? `model = "${model}"\n` : ''}model_provider = "scripted"

# ${COMMENT}
[model_providers.scripted]
name = "Scripted"
base_url = "${modelAddress}/v1"
env_key = "SCRIPTED_KEY"
wire_api = "responses"

[mcp_servers.ledger]
command = ${JSON.stringify(command)}
args = ${JSON.stringify(args)}
`,
    argv: [join(modules, '.bin/codex'), 'exec', '--skip-git-repo-check', 'go'],
    env: { SCRIPTED_KEY: MADE_UP_KEY },
  }
}

const respond = (id: string, item: object): ModelEvent[] => [
  { type: 'response.created', response: { id } },
  { type: 'response.output_item.done', item: { call_id: id, ...item } },
  { type: 'response.completed', response: { id } },
]

const exec = (id: string, script: string): ModelEvent[] =>
  respond(id, { type: 'custom_tool_call', name: 'exec', input: script })

function received(request: unknown): Received {
  const output = requestSchema.parse(request).input.findLast(item => item.output)?.output ?? ''
  if (typeof output === 'string') return { text: output, images: [] }
  return {
    text: output.flatMap(part => part.text ?? []).join('\n'),
    images: output.flatMap(part => part.image_url ?? []),
  }
}

const shared = { name: 'codex', configPath: '.codex/config.toml', modelPath: /^\/v1\/responses$/, received }

/** Codex's default model calls MCP tools from a script, and is shown one line about each server. */
export const codex: Client = {
  ...shared,
  title: 'codex',
  launch: setting => launch(setting),
  callRunCode: (id, args) =>
    exec(
      id,
      `const { content } = await tools.mcp__oda__run_code(${JSON.stringify(args)})
      for (const block of content) block.type === 'image' ? image(block) : text(block.text)`,
    ),
  instructions: first =>
    requestSchema
      .parse(first)
      .input.flatMap(({ content = [] }) => content.map(part => part.text))
      .join('\n')
      .match(/^- mcp__oda\b.*/m)?.[0],
  async description(_first, model) {
    const script = `text(ALL_TOOLS.find(({ name }) => name === 'mcp__oda__run_code').description)`
    return received(await model.answer(id => exec(id, script))).text
  },
}

const odaNamespace = (request: unknown): z.infer<typeof namespaceSchema> | undefined =>
  requestSchema.parse(request).tools?.find(({ name }) => name === 'mcp__oda')

/** A model that Codex does not know calls tools as functions, and gets far less of a long result. */
export const codexWithUnknownModel: Client = {
  ...shared,
  title: 'codex-unknown-model',
  launch: setting => launch(setting, 'scripted'),
  callRunCode: (id, args) =>
    respond(id, {
      type: 'function_call',
      namespace: 'mcp__oda',
      name: 'run_code',
      arguments: JSON.stringify(args),
    }),
  instructions: first => odaNamespace(first)?.description,
  description: first => odaNamespace(first)?.tools?.find(({ name }) => name === 'run_code')?.description,
}
