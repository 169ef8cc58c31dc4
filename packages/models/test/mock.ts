import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import Anthropic from '@anthropic-ai/sdk'
import OpenAI from 'openai'
import { onTestFinished } from 'vitest'

const asText = args => (typeof args === 'string' ? args : JSON.stringify(args))
const textsIn = content =>
  typeof content === 'string' ? content : content.flatMap(part => part.text ?? []).join('\n')

/** How each API writes a reply, and where a request has its tools and its results. */
export const APIS = {
  Anthropic: {
    path: '/v1/messages',
    connect: url => new Anthropic({ baseURL: url, apiKey: 'dummy', authToken: null, maxRetries: 0 }),
    reply: (calls, isCutOff) => ({
      type: 'message',
      role: 'assistant',
      content: [
        { type: 'text', text: 'Here goes.' },
        ...calls.map(({ id, name, args }) => ({ type: 'tool_use', id, name, input: args })),
      ],
      stop_reason: isCutOff ? 'max_tokens' : calls.length > 0 ? 'tool_use' : 'end_turn',
    }),
    tools: request => request.tools.map(tool => ({ ...tool, schema: tool.input_schema })),
    results: request =>
      request.messages
        .flatMap(message => message.content)
        .filter(block => block.type === 'tool_result')
        .map(block => [block.tool_use_id, textsIn(block.content)]),
  },
  'OpenAI Responses': {
    path: '/v1/responses',
    connect: url => new OpenAI({ baseURL: `${url}/v1`, apiKey: 'dummy', maxRetries: 0 }),
    reply: (calls, isCutOff) => ({
      object: 'response',
      output: [
        { type: 'reasoning', id: 'rs_1', summary: [] },
        ...calls.map(({ id, name, args }, index) => ({
          type: 'function_call',
          call_id: id,
          name,
          arguments: asText(args),
          status: isCutOff && index === calls.length - 1 ? 'incomplete' : 'completed',
        })),
      ],
    }),
    tools: request => request.tools.map(tool => ({ ...tool, schema: tool.parameters })),
    results: request =>
      request.input
        .filter(item => item.type === 'function_call_output')
        .map(item => [item.call_id, textsIn(item.output)]),
  },
  'OpenAI Chat Completions': {
    path: '/v1/chat/completions',
    connect: url => new OpenAI({ baseURL: `${url}/v1`, apiKey: 'dummy', maxRetries: 0 }),
    reply(calls, isCutOff) {
      const tool_calls = calls.map(({ id, name, args }) => ({
        id,
        type: 'function',
        function: { name, arguments: asText(args) },
      }))
      const message = { role: 'assistant', content: 'Here goes.', ...(calls.length > 0 && { tool_calls }) }
      return {
        choices: [{ message, finish_reason: isCutOff ? 'length' : calls.length > 0 ? 'tool_calls' : 'stop' }],
      }
    },
    tools: request => request.tools.map(tool => ({ ...tool.function, schema: tool.function.parameters })),
    results: request =>
      request.messages
        .filter(message => message.role === 'tool')
        .map(message => [message.tool_call_id, message.content]),
  },
}

/**
 * Serves `api` on loopback, and gives a real client of it. Each step is one reply: a list of `[name, args]`, or a
 * function from the offered tools to one. After the last, the model makes no call.
 */
export async function mockOf(api, steps, { isCutOff = false } = {}) {
  const requests = []
  let count = 0
  const server = createServer((request, response) => {
    if (request.url !== api.path) return void response.writeHead(404).end()
    void json(request).then(body => {
      const step = steps[requests.push(body) - 1] ?? []
      const calls = (typeof step === 'function' ? step(api.tools(body)) : step).map(([name, args = {}]) => ({
        id: `id-${++count}`,
        name,
        args,
      }))
      response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(JSON.stringify(api.reply(calls, isCutOff)))
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { client: api.connect(`http://127.0.0.1:${server.address().port}`), requests }
}
