// Prints the contracts of the built checkout that its argument names. It runs that build, in a process of its own.
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Oda } from '@oda/runtime'
import * as z from 'zod'
import type { CONTRACT_FILES, Contracts, Schema } from '../contract.js'
import { type Command, commandContracts } from './command.js'

interface Wire {
  readonly methods: Record<string, { input: z.ZodType; output: z.ZodType }>
  readonly snapshotSchema: z.ZodType
}

const [checkout = '.'] = process.argv.slice(2)
const load = <Module>(path: string): Promise<Module> =>
  import(pathToFileURL(join(checkout, 'packages', path)).href) as Promise<Module>

/** `main` keeps its commands to itself, and help does not show which flags are required. So this takes the parser's place. */
async function command(): Promise<Contracts> {
  const commander = createRequire(join(checkout, 'packages/cli/package.json'))('commander') as {
    Command: { prototype: { parseAsync(this: Command): void } }
  }
  let contracts: Contracts = {}
  commander.Command.prototype.parseAsync = function () {
    contracts = commandContracts(this)
  }
  const { main } = await load<typeof import('@oda/cli')>('cli/dist/index.js')
  await main([])
  return contracts
}

async function config(): Promise<Contracts> {
  const { configJsonSchema } = await load<{ configJsonSchema(this: void): Schema }>(
    'mcp/dist/config/index.js',
  )
  return { config: { takes: configJsonSchema() } }
}

/** A chat shows result schemas only to the layer that declares its tools, so this one's declarations are those schemas. */
async function startOda(): Promise<Oda> {
  const { createOda } = await load<typeof import('@oda/runtime')>('runtime/dist/index.js')
  const { createSchemas } = await load<typeof import('@oda/schema-dsl')>('schema-dsl/dist/index.js')
  const schemas: Oda['layers']['schemas'] = {
    ...createSchemas(),
    declareTools: tools => JSON.stringify(tools.map(tool => tool.outputSchema)),
  }
  return createOda({ mode: 'full-access', limits: { spares: 0 }, layers: { schemas } })
}

function tools(oda: Oda): Contracts {
  const chat = oda.chat()
  return Object.fromEntries(
    chat.tools().map(({ name, inputSchema }) => {
      const [outputSchema] = JSON.parse(chat.controls.declare([name])) as (Schema | null)[]
      return [name, { takes: inputSchema, gives: outputSchema ?? undefined }]
    }),
  )
}

/** Asks a running console for each route, and lists those that it serves. */
async function routes(oda: Oda): Promise<Contracts> {
  const { startConsole } = await load<typeof import('@oda/console')>('console/dist/index.js')
  const { methods, snapshotSchema } = await load<Wire>('console/dist/wire.js')
  const served = await startConsole({
    workspace: oda.workspace,
    mode: 'full-access',
    openChat: options => oda.chat(options),
  })
  const request = async (path: string, query: object, init?: RequestInit): Promise<Response> => {
    const url = Object.assign(new URL(served.url), { pathname: path })
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value))
    const response = await fetch(url, init)
    await response.body?.cancel()
    return response
  }
  const chat = await served.openEditorChat()
  await chat.controls.call('run_code', { code: 'return 1' })
  const run = { chatId: chat.id, runId: chat.controls.history().runs[0]?.runId }

  const contracts: Contracts = {}
  const pages: Record<string, { query?: object; data?: z.ZodType }> = {
    '/': {},
    '/page.js': {},
    '/page.css': {},
    '/frame': {},
    '/events': { data: snapshotSchema },
    '/output': { query: run },
  }
  for (const [path, { query = {}, data }] of Object.entries(pages)) {
    const { ok, headers } = await request(path, query)
    if (!ok) continue
    const contentMediaType = headers.get('content-type')?.split(';')[0]
    const parameters = z.object(Object.fromEntries(Object.keys(query).map(name => [name, z.string()])))
    contracts[`GET ${path}`] = {
      takes: z.toJSONSchema(parameters, { io: 'input' }),
      gives: { ...(data ? z.toJSONSchema(data) : { type: 'string' }), contentMediaType },
    }
  }
  for (const [name, { input, output }] of Object.entries(methods)) {
    // No method takes `null`, so one that is served refuses this and does nothing.
    const { status } = await request(`/api/${name}`, {}, { method: 'POST', body: 'null' })
    if (status !== 400) continue
    contracts[`POST /api/${name}`] = {
      takes: z.toJSONSchema(input, { io: 'input' }),
      gives: z.toJSONSchema(output),
    }
  }
  await served.close()
  return contracts
}

const oda = await startOda()
const files: Record<(typeof CONTRACT_FILES)[number], Contracts> = {
  'command.json': await command(),
  'config.json': await config(),
  'routes.json': await routes(oda),
  'tools.json': tools(oda),
}
await oda.close()
console.log(JSON.stringify(files))
