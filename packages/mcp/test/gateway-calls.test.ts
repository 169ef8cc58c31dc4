import { describe, expect, test } from 'vitest'
import { connected, PAIRS, program, textOf } from './gateway/served.js'

describe.each(PAIRS)('over $transport in $revision', pair => {
  test('run_code is offered alone, gives content only, and is what a direct call is pointed to', async () => {
    const { client, effects } = await connected(pair)
    expect(client.getNegotiatedProtocolVersion()).toBe(pair.revision)
    expect((await client.listTools()).tools.map(tool => tool.name)).toEqual(['run_code'])
    const result = await client.callTool(program('return await tools.free({ n: 7 })'))
    expect(result.content).toEqual([{ type: 'text', text: '7' }])
    expect(result.structuredContent).toBeUndefined()
    for (const name of ['github.create_issue', 'github__create_issue']) {
      const refused = await client.callTool({ name })
      expect(refused.isError).toBe(true)
      expect(textOf(refused)).toContain('run_code({ code: "return await tools.github.create_issue({ … })"')
    }
    expect(effects).toEqual(['free 7'])
  })

  test('direct tools have accepted names and schemas, and a burst of changes is announced once', async () => {
    let announced = 0
    const listChanged = { tools: { autoRefresh: false, debounceMs: 0, onChanged: () => announced++ } }
    const { client, oda } = await connected({ ...pair, toolMode: 'direct', listChanged })
    await client.listTools()
    const names = ['a-b', 'a.b', 'a_b', 'ünï code', 'x'.repeat(100)]
    const inputSchema = { properties: { anything: true } }
    for (const name of names) {
      oda.addTools([{ name, description: 'Odd.', inputSchema, execute: () => name }], { namespace: '1st' })
    }
    await expect.poll(() => announced).toBe(1)
    const { tools } = await client.listTools()
    expect(tools.filter(tool => !/^[a-zA-Z_][\w-]{0,63}$/.test(tool.name))).toEqual([])
    expect(tools.map(tool => tool.name)).toEqual(expect.arrayContaining(['free', 'github__create_issue']))
    const odd = tools.filter(tool => tool.description === 'Odd.')
    expect(odd[0].inputSchema).toEqual({ type: 'object', properties: { anything: {} } })
    const results = await Promise.all(odd.map(({ name }) => client.callTool({ name })))
    expect(new Set(results.map(textOf))).toEqual(new Set(names))
    expect(announced).toBe(1)
  })

  test('following the note in a long result reads the rest without a second run', async () => {
    const { run, effects } = await connected(pair)
    const whole = Array.from({ length: 20_000 }, (_, n) => `line ${n}`).join('\n')
    const text = await run('await tools.free(); for (let n = 0; n < 20_000; n++) console.log(`line ${n}`)')
    expect(text.length).toBeLessThanOrEqual(50_000)
    const [head, note, tail] = text.split(/\n(\[.*\])\n/)
    expect([whole.startsWith(head), whole.endsWith(tail)]).toEqual([true, true])
    expect(await run(/`(.*)`/.exec(note)[1])).toBe(whole.slice(head.length, head.length + 40_000))
    expect(effects).toEqual(['free 0'])
  })

  test('images arrive as images, and those that would break the connection are named instead', async () => {
    const { client } = await connected(pair)
    const code = `return ['AAAA', 'BBBB', 'CCCC'].map((four, n) =>
      ({ type: 'image', mimeType: 'image/png', data: four.repeat(n < 2 ? 1_250_000 : 1) }))`
    const result = await client.callTool(program(code))
    expect(result.content.slice(1).map(image => image.data.slice(0, 4))).toEqual(['AAAA', 'CCCC'])
    expect(textOf(result)).toContain('[Left out, because one result holds at most 9 MiB: image 2.')
  })

  test('nested calls show as increasing progress, in fewer notifications than calls', async () => {
    const { client } = await connected(pair)
    const seen = []
    const code = 'await Promise.all(Array.from({ length: 500 }, () => tools.free()))'
    await client.callTool(program(code), { onprogress: progress => seen.push(progress) })
    expect(seen[0].message).toBe('free: running (0 of 1 calls ended)')
    expect(seen.map(({ progress }) => progress)).toEqual(seen.map((_, index) => index + 1))
    expect(seen.length).toBeLessThan(500)
  })

  test('a quiet run has a heartbeat, and cancelling aborts it', async () => {
    const { client, effects, chats, run } = await connected({ ...pair, heartbeatMs: 10 })
    const cancel = new AbortController()
    const seen = []
    const options = { signal: cancel.signal, onprogress: ({ message }) => seen.push(message) }
    const outcome = client.callTool(program('await tools.hang()'), options).catch(() => 'cancelled')
    await expect.poll(() => seen.filter(message => message.startsWith('hang')).length).toBeGreaterThan(3)
    cancel.abort()
    expect(await outcome).toBe('cancelled')
    await expect.poll(() => chats[0].controls.history().runs[0].end?.outcome.failure.kind).toBe('abort')
    expect(effects).toEqual(['hanging', 'aborted'])
    expect(await run('return 1')).toBe('1')
  })

  test('a tool that a package registers is there for the next program', async () => {
    const { run } = await connected(pair)
    const host = `return { apply(ctx) { harness.registerTool(ctx, harness.defineTool({ name: 'greet', description: 'Greets.',
      parameters: {}, output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] }, execute: () => 'hello' })) } }`
    const definition = { name: 'greeter', purpose: 'Greets', idPrefix: 'greet', code: { host } }
    const started = await run(`const ids = await tools.package_define(${JSON.stringify(definition)})
      return (await tools.package_run({ ...ids, mode: 'run' })).state`)
    expect(started).toBe('running')
    expect(await run('return await tools.greet()')).toBe('hello')
  })

  test('when the client goes away, its run is aborted', async () => {
    const { client, stdin, effects } = await connected(pair)
    client.callTool(program('await tools.hang()')).catch(() => {})
    await expect.poll(() => effects).toEqual(['hanging'])
    if (pair.transport === 'stdio') stdin.end()
    else await client.close()
    await expect.poll(() => effects).toEqual(['hanging', 'aborted'])
  })
})
