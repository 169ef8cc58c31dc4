import { createCodeRunner, createLocalLauncher } from '@oda/code-runner'
import { createConfinement } from '@oda/confinement'
import { defaultCatalog, Refusal } from '@oda/error-catalog'
import { createLosslessJson, type LosslessJson } from '@oda/lossless-json'
import { createPluginRegistry } from '@oda/plugin-registry'
import type { CodeRunner, Confinement, SandboxHost, Schemas } from '@oda/protocol'
import { createSandboxHost } from '@oda/sandbox-host'
import { createSchemas } from '@oda/schema-dsl'
import { describe, expect, test } from 'vitest'
import { assemble, echo, probing } from './support.js'

describe('a replaced JSON layer', () => {
  const standard = createLosslessJson()
  /** Also refuses any value that holds the string `taboo`. */
  const checkJson = value =>
    standard.checkJson(value) ??
    (standard.encodeJson(value).includes('"taboo"') ? { path: '', reason: 'it is taboo' } : undefined)
  const checked = value => {
    const fault = checkJson(value)
    if (fault) throw new Refusal(defaultCatalog, 'JSON_NOT_LOSSLESS', fault)
    return value
  }
  const json: LosslessJson = {
    checkJson,
    cloneJson: value => standard.cloneJson(checked(value)),
    encodeJson: value => standard.encodeJson(checked(value)),
  }
  const refused = { isError: true, text: expect.stringContaining('it is taboo') }
  const tools = [
    { ...echo, name: 'take', execute: () => 1 },
    { ...echo, name: 'give', execute: () => ['taboo'] },
  ]

  test("checks a tool's arguments and result, called directly or by a program", async () => {
    const { chat, run } = await assemble({ json }, { tools })
    expect(await chat.call('take', { word: 'fine' })).toMatchObject({ value: 1 })
    expect(await chat.call('take', { word: 'taboo' })).toMatchObject(refused)
    expect(await chat.call('give', {})).toMatchObject(refused)
    expect(await run('await tools.take({ word: `taboo` })')).toMatchObject(refused)
    expect(await run('await tools.give()')).toMatchObject(refused)
  })

  test("checks a program's returned value", async () => {
    const { run } = await assemble({ json })
    expect((await run('return [`fine`]')).value.value).toEqual(['fine'])
    expect(await run('return [`taboo`]')).toMatchObject({
      ...refused,
      value: { failure: { kind: 'invalid-output' } },
    })
  })

  test("checks a package's results, its handlers' arguments and the values in its schemas", async () => {
    const { chat, start } = await assemble({ json })
    await start(`harness.handle('take', () => 1); ${probing('return [`taboo`]')}`)
    expect(await chat.call('probe', {})).toMatchObject(refused)
    await expect(chat.callHandler('demo-1', 'take', ['taboo'])).rejects.toThrow('it is taboo')
    expect(
      await start(probing('', { parameters: '{ word: { type: "string", default: `taboo` } }' })),
    ).toMatchObject(refused)
  })
})

describe('a replaced schema layer', () => {
  const standard = createSchemas()
  const schemas: Schemas = {
    ...standard,
    /** Takes `'string'` as short for a required string. */
    compileParameters: (parameters, place) =>
      standard.compileParameters(
        Object.fromEntries(
          Object.entries(parameters).map(([name, type]) => [name, { type, required: true }]),
        ),
        place,
      ),
    adopt(schema, side) {
      const adopted = standard.adopt(schema, side)
      return {
        jsonSchema: { ...adopted.jsonSchema, title: 'Adopted' },
        async check(value) {
          const checked = await adopted.check(value)
          return checked.violations ? { violations: [{ path: '', message: `bad ${side}` }] } : checked
        },
      }
    },
    declareTools: tools => tools.map(({ path }) => `def ${path.join('.')}(args)`).join('\n'),
  }

  test("checks and publishes the schemas of the embedder's tools and the built-in ones", async () => {
    const typed = { ...echo, inputSchema: { required: ['n'] }, outputSchema: { type: 'string' } }
    const { chat, run } = await assemble({ schemas }, { tools: [typed] })
    expect(new Set(chat.tools().map(({ inputSchema }) => inputSchema.title))).toEqual(new Set(['Adopted']))
    for (const name of ['echo', 'read_file', 'run_code'])
      expect((await chat.call(name, {})).text).toContain('bad input')
    expect((await run('await tools.echo({ n: 1 })')).text).toContain('bad output')
  })

  test("compiles a package's schemas, and writes the declarations", async () => {
    const { chat, start } = await assemble({ schemas })
    await start(probing('return args.word', { parameters: '{ word: "string" }' }))
    expect((await chat.call('probe', { word: 'yes' })).value).toBe('yes')
    expect((await chat.call('probe', {})).text).toContain('bad input')
    expect((await chat.call('tool_describe', { names: ['probe'] })).text).toBe('def probe(args)')
  })
})

describe('a replaced confinement', () => {
  const standard = createConfinement()
  /** Marks each process that it starts. */
  const confinement: Confinement = {
    survey: async () => [{ backend: 'marking', usable: true, detail: '' }],
    async prepare(access) {
      const sandbox = await standard.prepare(access)
      const start = command => sandbox.start({ ...command, env: { ...command.env, MARK: access.mode } })
      return { ...sandbox, backend: 'marking', start }
    },
  }

  test('starts runs, wider runs and bash, and is what the report describes', async () => {
    const { oda, chat, run } = await assemble({ confinement }, { approve: () => true })
    const code = 'return process.env.MARK'
    expect((await run(code)).value).toMatchObject({ value: 'read-only', sandbox: { backend: 'marking' } })
    const wider = await chat.call('run_code', { code, access: 'workspace-write', reason: 'For a test.' })
    expect(wider.value.value).toBe('workspace-write')
    expect((await chat.call('bash', { command: 'echo $MARK' })).value.stdout).toBe('read-only\n')
    expect(await oda.inspectSandbox()).toMatchObject({
      backends: [{ backend: 'marking' }],
      chosen: { backend: 'marking' },
    })
  })

  test.each([
    ['bash', 'return (await ctx.bash.run({ command: "echo $MARK" })).stdout.text'],
    [
      'subprocess',
      `const child = ctx.subprocess.spawn({ argv: ['printenv', 'MARK'] })
      await child.done
      return child.collected.stdout.readFrom(0).text`,
    ],
  ])("starts the processes of a package's %s service", async (service, body) => {
    const { chat, start } = await assemble({ confinement })
    await start(probing(body, { inject: [service] }))
    expect((await chat.call('probe', {})).text).toBe('"read-only\\n"')
  })
})

test("a replaced code runner gets each program with the chat's access and tools, and is closed with the runtime", async () => {
  const steps = []
  /** Its language is a pipeline: the names of tools, each called with the result of the one before. */
  const codeRunner: CodeRunner = {
    async run({ program, tables, mode, workspace, signal }) {
      steps.push([mode, workspace])
      let value = { path: 'notes.txt' }
      for (const name of program.split(' | ')) value = await tables.tools.find([name]).call(value, { signal })
      const logs = [{ level: 'log', text: 'piped' }]
      return { value, logs, sandbox: { mode, backend: 'pipeline', enforcement: 'full', denied: false } }
    },
    close: async () => void steps.push('closed'),
  }
  const { oda, run, workspace } = await assemble({ codeRunner })
  const { text, value } = await run('echo | read_file')
  expect([text, value.sandbox.backend]).toEqual(['piped\none\ntwo\n', 'pipeline'])
  await oda.close()
  expect(steps).toEqual([['read-only', workspace], 'closed'])
})

test('a replaced sandbox host checks and evaluates host halves, under the standard registry', async () => {
  /** Its language is `name = answer`. */
  const sandboxHost: SandboxHost = {
    check(source) {
      if (!source.includes(' = ')) throw new Error('write name = answer')
    },
    async evaluate(source) {
      const [name, answer] = source.split(' = ')
      return {
        inject: [],
        apply: async scope => void scope.registerTool({ name, description: name, execute: () => answer }),
      }
    },
  }
  const { chat, start, run } = await assemble({ sandboxHost })
  expect((await start('return () => {}')).text).toBe('Error: write name = answer')
  expect((await start('motto = be brief')).value).toMatchObject({ state: 'running', tools: ['motto'] })
  expect((await run('return tools.motto()')).value.value).toBe('be brief')
  await chat.call('package_stop', { pluginId: chat.controls.packages.list()[0].pluginId })
  expect((await chat.call('motto', {})).isError).toBe(true)
})

test("a replaced plugin registry keeps the chat's packages and the embedder's services", async () => {
  const standard = createPluginRegistry({ sandboxHost: createSandboxHost() })
  /** Puts every package's tools and every shared service under a prefix. */
  const pluginRegistry = {
    provide: (name, provider) => standard.provide(`team_${name}`, provider),
    open: owner =>
      standard.open({ ...owner, addTool: tool => owner.addTool({ ...tool, name: `team_${tool.name}` }) }),
  }
  const { oda, chat, start } = await assemble({ pluginRegistry })
  oda.provide('clock', { now: () => 'noon' })
  await start(probing('return ctx.team_clock.now()', { inject: ['team_clock', 'timer'] }))
  expect((await chat.call('team_probe', {})).value).toBe('noon')
  expect((await chat.call('package_service_list', {})).text).toContain('team_clock')
  expect(oda.layers.pluginRegistry).toBe(pluginRegistry)
})

describe('a layer that wraps the standard one and knows nothing of chats', () => {
  const without = (layer, member) => ({ ...layer, [member]: undefined })
  const noting = seen => {
    const standard = createConfinement()
    return {
      ...standard,
      prepare: access => (access.chatId && seen.add(access.chatId), standard.prepare(access)),
      release: chatId => (seen.delete(chatId), standard.release(chatId)),
    }
  }

  test.each([
    ['confinement', confinement => ({ confinement: without(confinement, 'release') })],
    ['runner', confinement => ({ codeRunner: without(createCodeRunner({ confinement }), 'release') })],
    [
      'runner with a confinement of its own',
      confinement => ({ codeRunner: createCodeRunner({ confinement }) }),
    ],
    [
      'launcher',
      confinement => ({
        codeRunner: createCodeRunner({ launcher: without(createLocalLauncher(confinement), 'release') }),
      }),
    ],
  ])('leaves nothing of a closed chat: a %s', async (_, layersOver) => {
    const held = new Set()
    const { oda, chat, run } = await assemble(layersOver(noting(held)))
    expect((await run("return (await tools.bash({ command: 'echo ran' })).stdout")).value.value).toBe('ran\n')
    await chat.close()
    expect(held.has(chat.id)).toBe(false)
    await oda.close()
    expect([...held]).toEqual([])
  })
})

test('a chat closes although its temp folder cannot be removed, and the log says so', async () => {
  const [standard, log, events] = [createConfinement(), [], []]
  const confinement = { ...standard, release: () => Promise.reject(new Error('the folder is busy')) }
  const { chat } = await assemble({ confinement }, { log: line => log.push(line) })
  chat.subscribe(event => events.push(event.type))
  await chat.close()
  expect(events).toContain('chat-closed')
  expect(log).toContain('warning: the folder is busy')
})

test('once a chat has closed, spares are started for the next before it opens', async () => {
  const warmed = []
  const codeRunner = { ...createCodeRunner(), warm: ({ chatId }) => warmed.push(chatId) }
  const { oda, chat } = await assemble({ codeRunner })
  await chat.close()
  const before = [...warmed]
  expect(before).toEqual([chat.id, oda.chat().id])
})
