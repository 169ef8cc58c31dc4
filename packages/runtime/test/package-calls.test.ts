import { describe, expect, test, vi } from 'vitest'
import { echo, tool, untilAborted } from './support.js'
import { definition, PLACES, plugin, toolOf, withPackages } from './with-packages.js'

const CYCLE = chain =>
  `the call is refused, because it closes a cycle: ${chain}. Put the work that these share in a function, and call that.`
const relay = (name, more = '') => toolOf(name, `({ to, args }) => ctx.tools.call(to, args)${more}`)
const SAFE = ', isConcurrencySafe: () => true'
const CAUGHT = 'e => [e instanceof ToolCallError, e.toolName, e.code ?? null, e.message, e.data ?? null]'
const attempt = toolOf('attempt', `({ to, args }) => ctx.tools.call(to, args).catch(${CAUGHT})`)

/** A tool whose calls end when `count` of them have begun. */
function meeting(count) {
  let open
  const opened = new Promise(resolve => (open = resolve))
  return tool('meet', { execute: () => (--count === 0 && open(null), opened) })
}

function hanging() {
  const signals = []
  const execute = (_args, { signal }) => (signals.push(signal), untilAborted(signal))
  return { signals, hang: tool('hang', { execute }) }
}

describe.each(PLACES)('ctx.tools.call with halves in the %s', halves => {
  const setUp = async options => {
    const made = await withPackages({ halves, ...options })
    const records = name => made.chat.controls.history().calls.filter(call => call.name === name)
    return { ...made, records }
  }

  test('it gives the value, by every name that a program has, in a chat that offers only programs', async () => {
    const { oda, start, run } = await setUp({ chat: { toolMode: 'code' } })
    const render = () => Promise.reject(new Error('only the agent reads this'))
    oda.addTools([tool('get-sum', { execute: ({ a }) => ({ sum: a + 1 }), raw: () => 'whole', render })], {
      namespace: 'calc',
    })
    const body = `async () => [
      await ctx.tools.call('calc.get-sum', { a: 1, b: undefined }), await ctx.tools.call('calc.get_sum', { a: 2 }),
      await ctx.tools.call('calc.get_sum.raw'), await ctx.tools.call('echo', { list: [] }).then(v => v.list instanceof Array)]`
    await run(`await tools.package_run({ mode: 'run',
      ...await tools.package_define(${JSON.stringify(definition(plugin(toolOf('all', body))))}) })`)
    expect((await start(plugin(''))).code).toBe('TOOL_ONLY_IN_PROGRAMS')
    expect((await run('return await tools.all()')).value.value).toEqual([
      { sum: 2 },
      { sum: 3 },
      'whole',
      true,
    ])
  })

  test('it fails as in a program, with the code too', async () => {
    const fail = tool('fail', {
      execute: () => Promise.reject(Object.assign(new Error('no'), { data: [1] })),
    })
    const { chat, start, run } = await setUp({
      tools: [echo, fail, tool('secret')],
      chat: { policy: { secret: 'deny' } },
    })
    await start(plugin(`${attempt}; ${relay('relay')}`))
    const failure = async (to, args) => (await chat.call('attempt', { to, args })).value
    expect(await failure('fail')).toEqual([true, 'fail', null, 'no', [1]])
    for (const [to, code] of [
      ['read_file', 'CALL_ARGUMENTS_INVALID'],
      ['secret', 'CALL_DENIED'],
    ]) {
      const message = (await chat.call(to, {})).text.replace('Error: ', '')
      expect(await failure(to, {})).toEqual([true, to, code, message, null])
    }
    const inProgram = await run('return tools.read_file({}).catch(e => e.message)')
    expect((await failure('read_file'))[3]).toBe(inProgram.value.value)
    expect((await failure('ecoh')).slice(2, 4)).toEqual([
      'TOOL_UNKNOWN',
      'there is no tool named "ecoh". Did you mean "echo"?',
    ])
    expect((await failure('run_code', { code: '' }))[2]).toBe('PACKAGE_CANNOT_RUN_CODE')
    expect((await failure(7))[2]).toBe('HALF_ARGUMENT_INVALID')
    expect((await chat.call('relay', { to: 'fail' })).text).toContain(
      'the error is that of its own call to fail.',
    )
  })

  test('an unhandled failure is recorded with the line of the call', async () => {
    const { chat, start } = await setUp()
    const { pluginId } = await start(plugin(`\n\nctx.tools.call('echo', { at: new Date() })`))
    const errors = () => chat.controls.packages.inspect(pluginId).errors
    await vi.waitFor(() => expect(errors()).toHaveLength(1), 10_000)
    expect(errors()[0].stack).toMatch(/^ToolCallError: invalid arguments: .*Date.*\n.*test-1\/host\.js:3:/)
  })

  test('the tool asks, and "allow for this run" covers the calls that packages make for that run', async () => {
    const asked = []
    const answers = [false, 'allow-for-run', true]
    const approve = question => question.kind !== 'tool' || (asked.push(question.toolName), answers.shift())
    const { chat, start, run } = await setUp({ tools: [tool('send', { policy: 'ask' })], approve })
    await start(plugin(`${attempt}; ${relay('relay', SAFE)}`))
    const heard = []
    const declined = await chat.call('attempt', { to: 'send' }, { onEvent: event => heard.push(event.type) })
    expect(declined.value[2]).toBe('QUESTION_DECLINED')
    expect(heard).toContain('question-asked')
    const program = `await tools.relay({ to: 'send' }); await tools.relay({ to: 'send' }); await tools.send()`
    expect((await run(program)).isError).toBe(false)
    expect(asked).toEqual(['send', 'send'])
    await chat.call('relay', { to: 'send' })
    expect(asked).toHaveLength(3)
  })

  test('a call is on the record under the call that it was made for, also through a shared queue', async () => {
    const noisy = tool('noisy', { execute: (_args, { notice }) => notice('some were left out') })
    const { chat, start, run, records } = await setUp({ tools: [echo, noisy, meeting(2)] })
    const queued = `(args, { callId }) => (queue = queue.then(() => ctx.tools.call('echo', { callId })))`
    const body = `async (args, exec) => { await ctx.tools.call('meet'); return (${queued})(args, exec) }${SAFE}`
    await start(plugin(`let queue = Promise.resolve(); ${toolOf('queued', body)}; ${relay('relay')}`))
    await Promise.all([chat.call('queued', {}), chat.call('queued', {})])
    expect(
      records('echo').map(({ pluginId, parentCallId, args }) => [pluginId, parentCallId, args.callId]),
    ).toEqual(records('queued').map(({ callId }) => ['test-1', callId, callId]))
    const { value, text } = await run(`await tools.relay({ to: 'noisy' })`)
    expect(value.calls).toMatchObject([
      { name: 'relay' },
      { name: 'noisy', pluginId: 'test-1', parentCallId: value.calls[0].callId, runId: value.runId },
    ])
    expect(text).toContain('some were left out')
  })

  test('calls from apply, a handler and a timer belong to the package alone', async () => {
    const { chat, start, records } = await setUp()
    await start(`return { inject: ['timer'], async apply(ctx) {
      await ctx.tools.call('echo', { from: 'apply' })
      let isDue = false
      harness.handle('go', () => { isDue = true; return ctx.tools.call('echo', { from: 'handler' }) })
      ${toolOf('later', `() => { const stop = ctx.interval(() => isDue && (stop(), ctx.tools.call('echo', { from: 'timer' })), 5); return null }`)}
    } }`)
    await chat.call('later', {})
    await chat.callHandler('test-1', 'go')
    await vi.waitFor(() => expect(records('echo')).toHaveLength(3), 10_000)
    expect(records('echo').map(call => [call.args.from, call.pluginId, call.parentCallId])).toEqual(
      ['apply', 'handler', 'timer'].map(from => [from, 'test-1', undefined]),
    )
  })

  test('it is cancelled with the outer call, at its timeout and on a stop, and no later call is made', async () => {
    const { signals, hang } = hanging()
    const { chat, start, records } = await setUp({ tools: [echo, hang] })
    const body = `() => ctx.tools.call('hang').catch(() => ctx.tools.call('echo')).catch(e => console.log(e.code))`
    await start(plugin(`${toolOf('wait', body)}; ${toolOf('brief', `${body}, timeoutMs: 500`)}`))
    const log = () => chat.controls.packages.inspect('test-1').log.map(line => line.text)
    const controller = new AbortController()
    const cancelled = chat.call('wait', {}, { signal: controller.signal })
    await vi.waitFor(() => expect(signals).toHaveLength(1), 10_000)
    controller.abort()
    await Promise.all([cancelled, chat.call('brief', {})])
    await vi.waitFor(() => expect(log()).toEqual(['CALL_ABORTED', 'CALL_ABORTED']), 10_000)
    await start(plugin(`ctx.tools.call('hang')`))
    await vi.waitFor(() => expect(signals).toHaveLength(3), 10_000)
    await chat.call('package_stop', { pluginId: 'test-2' })
    expect(signals.map(signal => signal.aborted)).toEqual([true, true, true])
    expect(records('hang').map(call => call.state)).toEqual(['aborted', 'aborted', 'aborted'])
    expect(records('echo')).toEqual([])
  })

  test('a call that nobody awaits outlasts the outer call and its run', async () => {
    const { signals, hang } = hanging()
    const { start, run } = await setUp({ tools: [echo, hang] })
    await start(plugin(toolOf('kick', `() => { ctx.tools.call('hang'); return ctx.tools.call('echo') }`)))
    expect((await run('await tools.kick()')).isError).toBe(false)
    expect(signals.map(signal => signal.aborted)).toEqual([false])
  })

  test('a cycle is refused with its chain: within a package, across two, through a service and through a start', async () => {
    const { chat, start } = await setUp()
    await start(plugin(`${relay('a')}; ctx.provide('back', () => ctx.tools.call('c'))`))
    await start(plugin(`${relay('b', SAFE)}; ${toolOf('c', '() => ctx.back()')}`, ['back']))
    const text = async (name, args) => (await chat.call(name, args)).text
    expect(await text('a', { to: 'a' })).toBe(`Error: ${CYCLE('a → a')}`)
    expect(await text('b', { to: 'a', args: { to: 'b' } })).toBe(`Error: ${CYCLE('b → a → b')}`)
    expect(await text('c', {})).toBe(`Error: ${CYCLE('c → c')}`)
    const starter = `return { apply: ctx => ctx.tools.call('a', { to: 'echo' }) }`
    const { value: ids } = await chat.call('package_define', definition(starter))
    const request = { to: 'package_run', args: { ...ids, mode: 'run' } }
    expect(await text('a', request)).toContain(CYCLE('a → package_run(test-3) → a'))
    expect((await chat.call('b', request)).value.state).toBe('running')
  })

  test.each([
    ['', 1],
    [SAFE, 0],
  ])('of two calls that would wait for each other one is refused%s', async (safe, refused) => {
    const { chat, start } = await setUp({ tools: [meeting(2)] })
    const body = other =>
      `async ({ inner }) => inner ?? (await ctx.tools.call('meet'), ctx.tools.call('${other}', { inner: 1 }))${safe}`
    await start(plugin(toolOf('a', body('b'))))
    await start(plugin(toolOf('b', body('a'))))
    const results = await Promise.all([chat.call('a', {}), chat.call('b', {})])
    expect(results.filter(result => result.value === 1)).toHaveLength(2 - refused)
    expect(results.filter(result => result.isError).map(result => result.text)).toEqual(
      Array(refused).fill(expect.stringMatching(/calls that wait for each other: (a → b → a|b → a → b)\. /)),
    )
  })

  test("outer calls that fill a run's places do not hold up inner ones, and a wide Promise.all queues", async () => {
    let [atOnce, most] = [0, 0]
    const count = tool('count', {
      async execute() {
        most = Math.max(most, ++atOnce)
        await new Promise(resolve => setImmediate(resolve))
        atOnce--
      },
    })
    const { chat, start, run, records } = await setUp({
      tools: [echo, count],
      limits: { concurrentCalls: 1 },
    })
    const wide = (name, times, args) =>
      `async () => (await Promise.all(Array.from({ length: ${times} }, () => ctx.tools.call('${name}', ${args})))).length`
    await start(
      plugin(
        `${toolOf('wide', wide('count', 2500))}; ${toolOf('deep', wide('relay', 40, "{ to: 'echo' }"))}; ${relay('relay')}`,
      ),
    )
    expect((await run('return Promise.all([tools.deep(), tools.deep()])')).value.value).toEqual([40, 40])
    expect((await chat.call('wide', {})).value).toBe(2500)
    expect(most).toBeLessThanOrEqual(16)
    expect([records('count').length, records('package_run').length]).toEqual([1000, 1])
  })

  test("tools/change follows a package's tools, the app's and the policy", async () => {
    const { oda, chat, start } = await setUp()
    await start(
      plugin(`ctx.on('tools/change', () =>
        console.log(ctx.tools.schemas().map(tool => tool.name).filter(name => /^(mine|app)/.test(name)).join()))`),
    )
    const heard = names =>
      vi.waitFor(() => expect(chat.controls.packages.inspect('test-1').log.at(-1)?.text).toBe(names), 10_000)
    await start(plugin(relay('mine')))
    await heard('mine')
    const remove = oda.addTools([tool('one'), tool('two')], { namespace: 'app' })
    await heard('app.one,app.two,mine')
    oda.setPolicy({ 'app.two': 'deny' })
    await heard('app.one,mine')
    remove()
    await heard('mine')
    await chat.call('package_stop', { pluginId: 'test-2' })
    await heard('')
  })

  test('a flood of unhandled rejections is counted', async () => {
    const { chat, start } = await setUp()
    await start(plugin('for (let n = 1; n <= 5000; n++) Promise.reject(n)'))
    const last = () => chat.controls.packages.inspect('test-1').errors.slice(-2)
    await vi.waitFor(
      () =>
        expect(last().map(error => error.message)).toEqual([
          '100',
          '4900 more unhandled rejections were not shown: at most 100 a second are recorded. Await each promise, or give it a catch.',
        ]),
      10_000,
    )
  })
})

test('package_define takes code.client for the browser half', async () => {
  const { chat } = await withPackages()
  const define = code => chat.call('package_define', { ...definition(), code })
  await define({ client: 'return () => {}' })
  expect(chat.controls.packages.inspect('test-1').versions[0].code).toEqual({ browser: 'return () => {}' })
  expect((await define({ client: 'return 1', browser: 'return 2' })).text).toBe(
    'Error: the definition is refused: code.browser and code.client differ, and both are names for the browser half. Pass only one.',
  )
})
