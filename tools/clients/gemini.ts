import { join } from 'node:path'
import * as z from 'zod'
import { type Client, COMMENT, MADE_UP_KEY } from './client.js'

const RUN_CODE = 'mcp_oda_run_code'

const responseSchema = z.object({
  response: z.object({ output: z.string().optional(), error: z.string().optional() }),
  parts: z.array(z.object({ inlineData: z.object({ mimeType: z.string(), data: z.string() }) })).default([]),
})
const partSchema = z.object({ text: z.string().optional(), functionResponse: responseSchema.optional() })
const requestSchema = z.object({
  contents: z.array(z.object({ parts: z.array(partSchema) })),
  tools: z.array(
    z.object({ functionDeclarations: z.array(z.object({ name: z.string(), description: z.string() })) }),
  ),
})

const partsOf = (request: unknown): z.infer<typeof partSchema>[] =>
  requestSchema.parse(request).contents.flatMap(({ parts }) => parts)

/** Gemini quotes a failed call's arguments and result as JSON. A model reads through the escapes, and so does this. */
function errorText(error: string): string {
  const texts = [...error.matchAll(/"text":("(?:[^"\\]|\\.)*")/g)]
  return texts.map(([, quoted = '']) => JSON.parse(quoted) as string).join('\n') || error
}

export const gemini: Client = {
  name: 'gemini',
  title: 'gemini',
  configPath: '.gemini/settings.json',
  modelPath: /:streamGenerateContent\b/,
  launch: ({ modules, modelAddress, project, ledger: [command, ...args] }) => ({
    config: `{
  // ${COMMENT}
  "security": { "auth": { "selectedType": "gemini-api-key" } },
  "mcpServers": {
    "ledger": ${JSON.stringify({ command, args })}
  }
}
`,
    files: { 'trustedFolders.json': { [project]: 'TRUST_FOLDER' } },
    argv: [join(modules, '.bin/gemini'), '-m', 'gemini-3.1-pro-preview', '-p', 'go'],
    env: { GEMINI_API_KEY: MADE_UP_KEY, GOOGLE_GEMINI_BASE_URL: modelAddress },
  }),
  callRunCode(id, args) {
    const content = { role: 'model', parts: [{ functionCall: { id, name: RUN_CODE, args } }] }
    return [{ candidates: [{ content, finishReason: 'STOP' }] }]
  },
  received(request) {
    const last = partsOf(request).findLast(part => part.functionResponse)
    const { response, parts } = responseSchema.parse(last?.functionResponse)
    return {
      text: response.error === undefined ? (response.output ?? '') : errorText(response.error),
      images: parts.map(({ inlineData: { mimeType, data } }) => `data:${mimeType};base64,${data}`),
      failed: response.error !== undefined,
    }
  },
  instructions: first =>
    partsOf(first)
      .map(part => part.text)
      .join('\n')
      .match(/tool server 'oda':(.*?)\[end of server instructions]/s)?.[1],
  description: first =>
    requestSchema
      .parse(first)
      .tools.flatMap(tool => tool.functionDeclarations)
      .find(({ name }) => name === RUN_CODE)?.description,
}
