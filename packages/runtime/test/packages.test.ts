import { chatEventSchema } from '@oda/protocol'
import { describe, expect, test, vi } from 'vitest'
import { definition, PLACES, plugin, toolOf, withPackages } from './with-packages.js'

describe.each(PLACES)("in the %s, a package's tool", halves => {
  test('is listed on the receipt, and is called directly and by the next program', async () => {
    const { chat, run, start, events } = await withPackages({ halves })
    const started = await start(
      plugin(
        `${toolOf('twice', 'a => a.n * 2', '{ n: { type: "number" } }')}; harness.handle('ping', a => [a])`,
      ),
    )
    expect(started.value).toEqual({ state: 'running', tools: ['twice'], handlers: ['ping'], waitingFor: [] })
    expect(await chat.call('twice', { n: 2 })).toMatchObject({ text: 'got 4', value: 4 })
    expect((await run('return tools.twice({ n: 3 })')).value).toMatchObject({
      value: 6,
      calls: [{ text: 'got 6' }],
    })
    expect((await chat.call('twice', { n: 'x' })).text).toMatch(
      /^Error: invalid arguments: n must be a number/,
    )
    expect(await chat.callHandler(started.pluginId, 'ping')).toEqual([null])
    expect(events.map(event => chatEventSchema.parse(event).type)).toContain('package-changed')
  })

  test('is called by the program that has just started it, which still asks', async () => {
    const approve = vi.fn(() => true)
    const { run } = await withPackages({ halves, approve, chat: { toolMode: 'code' } })
    const host = plugin(toolOf('fresh', '() => 7'))
    const result = await run(`const ids = await tools.package_define(${JSON.stringify(definition(host))})
      await tools.package_run({ ...ids, mode: 'run' })
      return tools.fresh()`)
    expect(result.text).toBe('7')
    expect(approve.mock.calls).toMatchObject([[{ kind: 'package', code: { host }, runId: 'run-1' }]])
  })

  test("is one chat's own", async () => {
    const { oda, start } = await withPackages({ halves })
    const { pluginId } = await start(plugin(toolOf('mine', '() => 1')))
    const other = oda.chat()
    expect((await other.call('mine')).code).toBe('TOOL_UNKNOWN')
    expect((await other.call('package_stop', { pluginId })).text).toContain(
      `no dynamic plugin "${pluginId}" in this process — it may have been removed or lost when DataMind Oda restarted`,
    )
  })

  test.each(['$tools', 'lambda', 'console', 'bash', 'run_code'])('cannot be named %s', async name => {
    const { start, state } = await withPackages({ halves })
    expect(await start(plugin(toolOf(name, '() => 1')))).toMatchObject({
      isError: true,
      text: expect.stringContaining(name),
    })
    expect(state()).toEqual(['failed'])
  })
})

describe.each(PLACES)('in the %s, starting', halves => {
  test('runs nothing after a no, and asks nothing in Full access', async () => {
    const { oda, start, log } = await withPackages({ halves, approve: () => false })
    const host = `console.log('ran'); ${plugin('')}`
    expect((await start(host)).text).toContain('the user declined the start of package "Test"')
    expect(log).toEqual([])
    const full = oda.chat({ mode: 'full-access' })
    const { value: ids } = await full.call('package_define', definition(host))
    expect((await full.call('package_run', { ...ids, mode: 'run' })).value.state).toBe('running')
    expect(log).toEqual([expect.stringMatching(new RegExp(`${ids.pluginId}.*ran`))])
  })

  test('"allow for this run" does not cover a second start', async () => {
    const approve = vi.fn(() => 'allow-for-run')
    const { run } = await withPackages({ halves, approve })
    await run(`const ids = await tools.package_define(${JSON.stringify(definition(plugin('')))})
      for (const _ of [1, 2]) await tools.package_run({ ...ids, mode: 'run' })`)
    expect(approve).toHaveBeenCalledTimes(2)
  })

  test('an update replaces the tools, and one that fails brings the earlier version back', async () => {
    const { chat, start } = await withPackages({ halves })
    const { pluginId } = await start(plugin(toolOf('version', '() => 1')))
    await start(plugin(toolOf('version', '() => 2')), { pluginId }, 'update')
    const broken = await start(
      plugin(`${toolOf('version', '() => 3')}; throw new Error('broken')`),
      { pluginId },
      'update',
    )
    expect(broken).toMatchObject({ isError: true, text: expect.stringContaining('broken') })
    expect((await chat.call('version')).value).toBe(2)
    const inspected = await chat.call('package_inspect', { pluginId, packageId: broken.packageId })
    expect(inspected.text).toContain(`Error in the host half of ${broken.packageId}: `)
    expect(inspected.text).toContain("throw new Error('broken')")
    expect(chat.controls.packages.inspect(pluginId).errors[0].stack).toMatch(
      /^Error: broken\n +at .*host\.js:\d+:\d+\)?$/,
    )
    await chat.call('package_stop', { pluginId })
    expect((await chat.call('version')).code).toBe('TOOL_UNKNOWN')
    await chat.call('package_remove', { pluginId })
    expect((await chat.call('package_inspect')).text).toBe('This chat has no packages.')
  })

  test('a half that loops is aborted and marked failed, and the chat goes on', async () => {
    const { chat, start, state } = await withPackages({ halves, limits: { syncMs: 500 } })
    await start(plugin(toolOf('spin', 'async () => { await ctx.timeout(1); for (;;); }'), ['timer']))
    expect((await chat.call('spin')).isError).toBe(true)
    await expect.poll(state).toEqual(['failed'])
    expect((await chat.call('echo', { n: 1 })).value).toEqual({ n: 1 })
  })

  test('the example in the description of package_define works', async () => {
    const { chat, start } = await withPackages({ halves, mode: 'workspace-write' })
    const { description } = chat.tools().find(offered => offered.name === 'package_define')
    await start(description.split('\n\n').find(part => part.startsWith('return {')))
    await chat.call('write_file', { path: 'a.txt', content: 'a\nb' })
    expect((await chat.call('count_lines', { path: 'a.txt' })).text).toBe('2 lines')
  })
})

describe.each(PLACES)('in the %s, services', halves => {
  test("an embedder's service wakes a parked package, and parks it again when withdrawn", async () => {
    const { oda, chat, start, state } = await withPackages({ halves })
    const started = await start(plugin(toolOf('ask', '() => ctx.oracle.answer()'), ['oracle']))
    expect(started.value).toMatchObject({ state: 'parked', tools: [], waitingFor: ['oracle'] })
    const withdraw = oda.provide('oracle', { answer: async () => ({ n: 42 }) })
    await expect.poll(state).toEqual(['running'])
    expect((await chat.call('ask')).value).toEqual({ n: 42 })
    expect((await chat.call('package_service_query', { name: 'oracle' })).text).toContain('answer')
    withdraw()
    await expect.poll(state).toEqual(['parked'])
  })

  test('are listed by exact name, and a slip gets the nearest', async () => {
    const { oda, chat, start } = await withPackages({ halves })
    oda.provide('db', {}, { description: 'The database.', docs: 'query(sql: string): Promise<Row[]>' })
    const listed = (await chat.call('package_service_list')).value.map(service => service.name)
    expect(listed.sort()).toEqual([
      'bash',
      'credentials',
      'db',
      'fs',
      'sandboxPolicy',
      'sessions',
      'shell',
      'subprocess',
      'timer',
      'web',
      'webServer',
      'workspaceRegistry',
    ])
    expect((await chat.call('package_service_query', { name: 'db' })).text).toBe(
      'db: The database.\n\nquery(sql: string): Promise<Row[]>',
    )
    expect((await chat.call('package_service_query', { name: 'timers' })).text).toContain(
      'Did you mean "timer"?',
    )
    expect((await start(plugin('', ['timers']))).text).toContain('"timer"')
    expect(() => oda.provide('fs', {})).toThrow(
      'the service name "fs" is already taken by a built-in service.',
    )
  })

  test("follow the chat's mode, and what they started ends with the chat", async () => {
    const { chat, start } = await withPackages({ halves })
    const execute = `async () => ({
      file: await ctx.fs.writeText('a.txt', '').catch(error => error.code),
      command: (await ctx.bash.run('touch a.txt')).exitCode,
      pid: ctx.subprocess.spawn({ argv: ['sleep', '60'], stdio: { stdin: 'ignore', stdout: 'inherit', stderr: 'inherit' } }).pid,
    })`
    await start(plugin(toolOf('attempt', execute), ['fs', 'bash', 'subprocess']))
    const { value } = await chat.call('attempt')
    expect(value).toMatchObject({ file: 'FS_SANDBOX_DENIED', command: 1 })
    expect(process.kill(value.pid, 0)).toBe(true)
    await chat.close()
    expect(() => process.kill(value.pid, 0)).toThrow('ESRCH')
  })
})

test("a package's tool keeps more on its calls' records, and those are bounded in all", async () => {
  const { chat, start } = await withPackages()
  await start(plugin(toolOf('take', '() => 1', "{ text: { type: 'string' } }")))
  for (let n = 0; n < 200; n++) await chat.call('take', { text: 'x'.repeat(300_000) })
  const { calls } = chat.controls.history()
  expect(calls.at(-1).args).toEqual({ text: `${'x'.repeat(262_124)}… (300000 characters)` })
  expect(calls.filter(({ name }) => name === 'take')).toHaveLength(200)
  expect(JSON.stringify(calls).length).toBeLessThan(49 * 1024 * 1024)
})

test.each(PLACES)("a slip in a tool's code is told with its line, with halves in the %s", async halves => {
  const { chat, start } = await withPackages({ halves })
  await start(plugin(toolOf('slip', '() => ({}).a.b')))
  expect((await chat.call('slip')).text).toBe(
    "Error: Cannot read properties of undefined (reading 'b')\nNotice from slip: the TypeError was thrown at test-1/host.js:4:25.",
  )
})
