import { PassThrough } from 'node:stream'
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import { createOda } from '@oda/runtime'
import { onTestFinished } from 'vitest'
import { tempFolder } from '../../../../test/temp-folder.js'
import { serveHttp } from '../../src/gateway/http.js'
import { serveStdio } from '../../src/gateway/stdio.js'

export const OLD = '2025-11-25'
export const NEW = '2026-07-28'
export const PAIRS = ['stdio', 'http'].flatMap(transport =>
  [OLD, NEW].map(revision => ({ transport, revision })),
)

export const accept = (answer?) => ({ action: 'accept', content: answer ? { answer } : {} })
export const textOf = result =>
  result.content.flatMap(block => (block.type === 'text' ? [block.text] : [])).join('\n')
export const program = (code, more = {}) => ({
  name: 'run_code',
  arguments: { code, description: 'A program of a test', ...more },
})

/** A real runtime behind a gateway. `effects` lists what its tools did, in order. */
export async function serve({
  transport,
  toolMode = 'code',
  mode = 'full-access',
  allowAlways,
  runtime,
  ...options
}) {
  const workspace = tempFolder()
  const effects = []
  const tool = (name, policy) => ({
    name,
    description: `The tool ${name}.`,
    policy,
    execute: ({ n = 0 }) => {
      effects.push(`${name} ${n}`)
      return n
    },
  })
  const hang = {
    name: 'hang',
    description: 'Waits until it is aborted.',
    execute: (_args, { signal }) => {
      effects.push('hanging')
      return new Promise(resolve => signal.addEventListener('abort', () => resolve(effects.push('aborted'))))
    },
  }
  const oda = await createOda({
    workspace,
    mode,
    allowAlways,
    tools: [tool('free', 'allow'), hang],
    log: () => {},
    ...runtime,
    limits: { spares: 0 },
  })
  oda.addTools([tool('create_issue', 'ask')], { namespace: 'github' })
  const chats = []
  const openChat = async approve => {
    chats.push(oda.chat({ toolMode, approve }))
    return chats.at(-1)
  }
  const [stdin, stdout] = [new PassThrough(), new PassThrough()]
  const gateway = await (transport === 'stdio' ? serveStdio : serveHttp)({
    openChat,
    stdin,
    stdout,
    ...options,
  })
  const clients = []
  onTestFinished(async () => {
    await Promise.all(clients.map(client => client.close()))
    await gateway.close()
    await oda.close()
  })

  /** With no `answer`, the client cannot be asked. */
  async function connect({ revision, answer, name = 'test', ...clientOptions }) {
    const client = new Client(
      { name, version: '1' },
      {
        capabilities: answer ? { elicitation: {} } : {},
        versionNegotiation: { mode: revision === NEW ? { pin: NEW } : 'legacy' },
        ...clientOptions,
      },
    )
    const forms = []
    if (answer) {
      client.setRequestHandler('elicitation/create', ({ params }, context) => {
        forms.push(params)
        return answer(params, context.mcpReq.signal)
      })
    }
    // Lines of JSON over two streams read the same from either end, with the same 10 MiB limit.
    const wire =
      transport === 'stdio'
        ? new StdioServerTransport(stdout, stdin)
        : new StreamableHTTPClientTransport(new URL(gateway.url))
    await client.connect(wire)
    clients.push(client)
    const run = async (code, more?) => textOf(await client.callTool(program(code, more)))
    return { client, wire, forms, run }
  }

  return { oda, gateway, chats, effects, stdin, stdout, connect }
}

export async function connected({ revision, answer, listChanged, name, inputRequired, ...options }) {
  const served = await serve(options)
  return { ...served, ...(await served.connect({ revision, answer, listChanged, name, inputRequired })) }
}

export const isClosed = async chat => (await chat.controls.call('free')).code === 'CHAT_CLOSED'
