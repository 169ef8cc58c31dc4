import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import {
  connect,
  makeHome,
  overHttp,
  overStdio,
  REVISIONS,
  referenceServers,
  run,
  serveHttp,
} from './support.js'

const PEOPLE = [
  { type: 'entity', name: 'Ada', entityType: 'person', observations: ['London'] },
  { type: 'entity', name: 'Grace', entityType: 'person', observations: ['New York'] },
]

const COUNTER = `let count = 0
return {
  apply(ctx) {
    harness.registerTool(ctx, harness.defineTool({
      name: 'count_up',
      description: 'Counts its calls.',
      parameters: {},
      output: { schema: { type: 'integer' }, render: (args, n) => [{ type: 'text', text: String(n) }] },
      execute: () => ++count,
    }))
  },
}`

const yes = () => ({ action: 'accept', content: { answer: 'allow' } })

let home
let http
beforeAll(async () => {
  home = makeHome(folder => ({
    mcpServers: referenceServers(folder),
    policy: { 'files.edit_file': 'allow', 'everything.gzip-*': 'deny' },
  }))
  writeFileSync(join(home.folder, 'memory.jsonl'), PEOPLE.map(person => JSON.stringify(person)).join('\n'))
  writeFileSync(join(home.cwd, 'orders.json'), '[{"by":"Grace","units":3},{"by":"Ada","units":4}]')
  writeFileSync(join(home.cwd, 'large.txt'), 'x'.repeat(6 * 1024 * 1024))
  http = await serveHttp(home)
})
afterAll(async () => {
  await http?.stop()
  home.remove()
})

const routes = ['stdio', 'HTTP'].flatMap(transport => REVISIONS.map(revision => [transport, revision]))

describe.each(routes)('over %s in %s', (transport, revision) => {
  let client
  let answer
  beforeAll(async () => {
    const link = transport === 'stdio' ? overStdio(home) : overHttp(http.url)
    client = await connect(link, revision, question => answer(question))
  })
  afterAll(() => client?.close())

  test('run_code alone is offered, and its short description names the servers', async () => {
    expect(client.getNegotiatedProtocolVersion()).toBe(revision)
    const { tools } = await client.listTools()
    expect(tools.map(tool => tool.name)).toEqual(['run_code'])
    expect(tools[0].description).toContain('files.*, memory.*, everything.*')
    expect(tools[0].description.length).toBeLessThan(2000)
  })

  test('one program joins data from two servers, and its calls show as progress', async () => {
    const progress = []
    const program = `
      const [file, graph] = await Promise.all([
        tools.files.read_text_file({ path: 'orders.json' }),
        tools.memory.read_graph(),
      ])
      const city = name => graph.entities.find(person => person.name === name).observations[0]
      console.log(await tools.everything.get_sum({ a: 3, b: 4 }))
      return JSON.parse(file.content).map(order => [city(order.by), order.units])`
    const { text } = await run(client, program, { onprogress: ({ message }) => progress.push(message) })
    expect(text).toBe('The sum of 3 and 4 is 7.\n[["New York",3],["London",4]]')
    expect(progress.join('\n')).toContain('memory.read_graph')
  })

  test('a question is put while the run stays alive, and nothing is replayed', async () => {
    const [tally, note] = ['tally', 'note'].map(name => join(home.cwd, `${name}-${transport}-${revision}`))
    writeFileSync(tally, 'x')
    const asked = []
    answer = question => {
      asked.push({ message: question.message, written: existsSync(note) })
      return yes(question)
    }
    const program = `
      await tools.files.edit_file({ path: ${JSON.stringify(tally)}, edits: [{ oldText: 'x', newText: 'x+' }] })
      await tools.files.write_file({ path: ${JSON.stringify(note)}, content: 'approved' })
      return 'done'`
    expect((await run(client, program)).text).toBe('done')
    expect(asked).toEqual([{ message: expect.stringContaining('files.write_file'), written: false }])
    expect([readFileSync(tally, 'utf8'), readFileSync(note, 'utf8')]).toEqual(['x+', 'approved'])
  })

  test('a declined call does not happen, and the program goes on', async () => {
    answer = () => ({ action: 'decline' })
    const program = `return await tools.files.write_file({ path: 'declined', content: '' }).catch(error => error.toolName)`
    expect((await run(client, program)).text).toBe('files.write_file')
    expect(existsSync(join(home.cwd, 'declined'))).toBe(false)
  })

  test("the next program calls a package's tool", async () => {
    answer = yes
    const definition = { name: 'Counter', purpose: 'Count.', idPrefix: 'count', code: { host: COUNTER } }
    const started = await run(
      client,
      `const ids = await tools.package_define(${JSON.stringify(definition)})
       return (await tools.package_run({ ...ids, mode: 'run' })).tools`,
    )
    expect(started.text).toBe('["count_up"]')
    expect((await run(client, 'return [await tools.count_up(), await tools.count_up()]')).text).toBe('[1,2]')
  })

  test("a tool's image reaches the agent as an image", async () => {
    const { content, text } = await run(client, 'return await tools.everything.get_tiny_image()')
    const images = content.filter(block => block.type === 'image')
    expect(images).toMatchObject([{ mimeType: 'image/png', data: expect.stringMatching(/^iVBORw0KGgo/) }])
    expect(text).not.toContain('iVBORw0KGgo')
  })

  test('of 200 kB the agent gets the head and the tail, and reads the rest without running again', async () => {
    const { text } = await run(
      client,
      `for (let n = 0; n < 2000; n++) console.log(('line ' + n).padEnd(99, '.'))`,
    )
    expect(text.length).toBeLessThanOrEqual(50_000)
    expect(text).toMatch(/^line 0\..*run_output.*line 1999\./s)
    expect(text).not.toContain('line 1000.')
    const [runId] = /run-\d+/.exec(text)
    const rest = await run(
      client,
      `return (await tools.run_output({ runId: '${runId}', offset: 100000, limit: 10 })).text`,
    )
    expect(rest.text).toBe('line 1000.')
  })

  test('a program reads a 6 MiB file, which the server sends twice', async () => {
    const program = `return (await tools.files.read_text_file({ path: 'large.txt' })).content.length`
    expect((await run(client, program)).text).toBe('6291456')
  })

  test("a server's error fails the program at its own line", async () => {
    const { isError, text } = await run(client, `\nawait tools.files.read_text_file({ path: 'missing.txt' })`)
    expect(isError).toBe(true)
    expect(text).toMatch(/^Error: code run failed \(exception\): .*ENOENT.*:2:/s)
  })

  test("calling a server's tool directly shows the run_code form", async () => {
    const result = await client.callTool({ name: 'memory.read_graph', arguments: {} })
    expect(result.isError).toBe(true)
    expect(result.content[0].text).toMatch(/run_code.*tools\.memory\.read_graph\(/s)
  })
})

test.each(REVISIONS)('a client of %s that cannot ask is given the line of config', async revision => {
  const client = await connect(overHttp(http.url), revision)
  const { isError, text } = await run(
    client,
    `await tools.files.write_file({ path: 'unasked', content: '' })`,
  )
  await client.close()
  expect(isError).toBe(true)
  expect(text).toContain('"files.write_file": "allow"')
  expect(existsSync(join(home.cwd, 'unasked'))).toBe(false)
})

test('--yes leaves wider access to the person', async () => {
  const asked = []
  const client = await connect(overStdio(home, ['--yes']), REVISIONS[0], ({ message }) => {
    asked.push(message.split('\n')[0])
    return { action: 'decline' }
  })
  onTestFinished(() => client.close())
  const args = { code: 'return 1', description: 'Go wider', access: 'full-access', reason: 'A test.' }
  expect((await client.callTool({ name: 'run_code', arguments: args })).isError).toBe(true)
  expect(asked).toEqual(['Allow full-access access for one run, "Go wider"?'])
})

test.each(REVISIONS)(
  '--tools direct offers a client of %s safe names, and announces a new tool',
  async revision => {
    const client = await connect(overStdio(home, ['--tools', 'direct', '--yes']), revision)
    onTestFinished(() => client.close())
    const names = async () => (await client.listTools()).tools.map(tool => tool.name)
    const call = async (name, args) => (await client.callTool({ name, arguments: args })).content[0].text
    await expect
      .poll(names)
      .toEqual(expect.arrayContaining(['files__read_file', 'memory__read_graph', 'everything__get-sum']))
    expect((await names()).filter(name => !/^[\w-]{1,64}$/.test(name) || /run_code|gzip/.test(name))).toEqual(
      [],
    )
    expect(await call('everything__get-sum', { a: 1, b: 2 })).toBe('The sum of 1 and 2 is 3.')

    const definition = { name: 'Counter', purpose: 'Count.', idPrefix: 'count', code: { host: COUNTER } }
    const [pluginId, packageId] = /(count-\w+).*?(pkg-\w+)/s
      .exec(await call('package_define', definition))
      .slice(1)
    const announced = new Promise(resolve =>
      client.setNotificationHandler('notifications/tools/list_changed', resolve),
    )
    if (revision === '2026-07-28') await client.listen({ toolsListChanged: true })
    await call('package_run', { pluginId, packageId, mode: 'run' })
    await announced
    expect(await names()).toContain('count_up')
  },
)

test('raw gives the whole result', async () => {
  const client = await connect(overHttp(http.url), REVISIONS[0])
  const { text } = await run(client, `return await tools.memory.open_nodes.raw({ names: ['Ada'] })`)
  await client.close()
  expect(JSON.parse(text)).toMatchObject({
    content: [{ type: 'text' }],
    structuredContent: { entities: [{ name: 'Ada' }] },
  })
})
