import { createCodeRunner } from '@oda/code-runner'
import { chatEventSchema, runRecordSchema } from '@oda/protocol'
import { describe, expect, test } from 'vitest'
import { echo, setUp, tool, untilAborted } from './support.js'

describe('what a run shows', () => {
  test('the record keeps the title, the program and the calls, and only the output continues the conversation', async () => {
    const { chat, run } = await setUp()
    const code = 'await tools.echo({ inner: "only in the record" })\nconsole.log("printed")\nreturn { n: 1 }'
    const result = await run(code, { description: 'Echo once and return a number' })
    expect(result.content).toEqual([{ type: 'text', text: 'printed\n{"n":1}' }])
    expect(result.value).toMatchObject({
      runId: 'run-1',
      value: { n: 1 },
      calls: [{ name: 'echo', state: 'done' }],
    })
    const [record] = chat.controls.history().runs
    expect(runRecordSchema.parse(record)).toMatchObject({
      title: 'Echo once and return a number',
      program: code,
      calls: [{ args: { inner: 'only in the record' }, result: { inner: 'only in the record' } }],
    })
  })

  test('calls appear as they happen, and printed lines only at the end', async () => {
    const { run, events, next } = await setUp({ tools: [tool('wait', { execute: () => gate })] })
    let open
    const gate = new Promise(resolve => (open = resolve))
    const running = run('console.log("ear" + "ly"); await tools.wait()')
    await next('call-started', event => event.call.name === 'wait')
    expect(JSON.stringify(events)).not.toContain('early')
    open()
    await running
    expect(events.map(event => chatEventSchema.parse(event).type)).toEqual([
      'call-started',
      'run-started',
      'call-started',
      'call-ended',
      'run-ended',
      'call-ended',
    ])
    expect(events[4].outcome.logs).toEqual([{ level: 'log', text: 'early' }])
  })

  test('a run that printed and returned nothing says so', async () => {
    const { run } = await setUp()
    expect((await run('await tools.echo({ n: 1 })')).text).toBe('(run_code completed with no output)')
  })

  test('five levels come back in order, and a string value stands as it is', async () => {
    const { run } = await setUp()
    const result = await run(
      'for (const l of ["debug", "log", "error", "info", "warn"]) console[l](l); return "a\\nb"',
    )
    expect(result.text).toBe('debug\nlog\nerror\ninfo\nwarn\na\nb')
    expect(result.value.logs.map(line => line.level)).toEqual(['debug', 'log', 'error', 'info', 'warn'])
  })

  test('a description is asked for, but any length is accepted and a missing one is derived', async () => {
    const { chat, run } = await setUp()
    expect(chat.tools()[0].inputSchema.required).toEqual(['code', 'description'])
    await run('return 1', { description: 'One' })
    await run('// Count the things\nreturn 1', { description: undefined })
    expect(chat.controls.history().runs.map(record => record.title)).toEqual(['One', 'Count the things'])
  })

  test('nothing is kept from one run to the next, and the variables of the host are out of sight', async () => {
    process.env.ODA_TEST_SECRET = 'secret'
    const { run } = await setUp()
    await run('globalThis.kept = 1')
    const result = await run('return [typeof globalThis.kept, process.env.ODA_TEST_SECRET ?? null]')
    expect(result.value.value).toEqual(['undefined', null])
  })
})

describe('when a run fails', () => {
  test('the failure is followed by the output, the completed calls and the sandbox', async () => {
    const { run } = await setUp()
    const result = await run(
      'console.log("before"); await tools.echo(); await tools.echo()\nthrow new Error("later")',
    )
    expect(result.isError).toBe(true)
    expect(result.text.split('\n')[0]).toBe('Error: code run failed (exception): Error: later')
    expect(result.text.slice(result.text.indexOf('Captured output:'))).toBe(
      `Captured output:
before
Calls that had completed: echo (2)
File sandbox: read-only
Results so far. To use one without calling again: await tools.call_result({ runId: "run-1", callId })
- echo (call-2, call-3; not read-only): {}`,
    )
    expect((await run('return "the chat goes on"')).text).toBe('the chat goes on')
  })

  test('the budget counts elapsed time, and a longer request is capped at the ceiling', async () => {
    const { run } = await setUp({ limits: { timeoutMs: 200, maxTimeoutMs: 300 } })
    const sleep = 'await new Promise(done => setTimeout(done, 60_000))'
    expect((await run(sleep)).text).toBe(
      'Error: code run failed (timeout): execution deadline reached (200ms)\nFile sandbox: read-only',
    )
    expect((await run(sleep, { timeoutMs: 9e9 })).value.failure.message).toBe(
      'execution deadline reached (300ms)',
    )
  })

  test.each([0, -1, null, '5'])(
    'a budget of %j is refused, so the deadline cannot be switched off',
    async timeoutMs => {
      const { run, chat } = await setUp()
      const result = await run('return 1', { timeoutMs })
      expect(result.text).toMatch(
        /^Error: invalid arguments: timeoutMs.*must be a positive number of milliseconds/,
      )
      expect(chat.controls.history().runs).toEqual([])
    },
  )

  test('output past the cap keeps the fitting part', async () => {
    const { run } = await setUp({ limits: { outputBytes: 1000 } })
    const { text } = await run('console.log("first"); for (;;) console.log("x".repeat(100))')
    expect(text).toContain(
      'Error: code run failed (output-limit): outer output exceeded 1000 bytes\nCaptured output:\nfirst\nxxx',
    )
  })

  test.each([
    ['return new Map()', 'invalid-output', 'program completion must be lossless JSON'],
    ['return [1, , 3]', 'invalid-output', 'cannot encode a sparse JSON array'],
    [
      'await tools.echo({ filter: { tag: undefined } })',
      'exception',
      'binding arguments must be lossless JSON',
    ],
    [
      'throw new Proxy({}, { get() { throw 1 }, ownKeys() { throw 1 }, getPrototypeOf() { throw 1 } })',
      'exception',
      '',
    ],
    ['process.exit(3)', 'worker-exit', '3'],
    ['return await tools.ecoh({})', 'exception', 'echo'],
    ['return await tools.run_code({ code: "return 1" })', 'exception', 'a program cannot call run_code'],
  ])('%s ends as %s', async (code, kind, detail) => {
    const { run } = await setUp()
    const { text } = await run(code)
    expect(text.startsWith(`Error: code run failed (${kind}): `)).toBe(true)
    expect(text).toContain(detail || 'program threw an unrenderable value')
  })

  test.each(['signal', 'controls', 'close'])(
    'a stop through %s is an abort that keeps the output',
    async how => {
      let aborted = false
      const wait = tool('wait', {
        execute: (_, { signal }) => untilAborted(signal).then(() => (aborted = true)),
      })
      const { chat, run, next } = await setUp({ tools: [wait] })
      const controller = new AbortController()
      const running = run('console.log("kept"); await tools.wait()', {}, { signal: controller.signal })
      const { call } = await next('call-started', event => event.call.name === 'wait')
      await new Promise(resolve => setImmediate(resolve))
      if (how === 'signal') controller.abort()
      if (how === 'controls') expect(chat.controls.stopRun(call.runId)).toBe(true)
      if (how === 'close') await chat.close()
      const result = await running
      expect(result.value.failure.kind).toBe('abort')
      expect(result.text).toContain('Captured output:\nkept\n')
      expect(aborted).toBe(true)
      expect(chat.controls.stopRun(call.runId)).toBe(false)
    },
  )

  test('a signal that has already aborted runs nothing', async () => {
    const { run } = await setUp()
    const result = await run('await tools.echo()', {}, { signal: AbortSignal.abort() })
    expect(result.value).toMatchObject({ failure: { kind: 'abort' }, calls: [] })
  })

  test('with no backend the run does not start', async () => {
    const { run } = await setUp({ backend: process.platform === 'darwin' ? 'landlock' : 'seatbelt' })
    const result = await run('await tools.echo()')
    expect(result.text).toMatch(/^Error: code run failed \(sandbox-unavailable\): /)
    expect(result.value.calls).toEqual([])
  })
})

describe('calls from a program', () => {
  test('a call left running is aborted and named, even if the tool ignores its signal', async () => {
    const { run } = await setUp({ tools: [echo, tool('slow', { execute: () => new Promise(() => {}) })] })
    const result = await run('tools.slow({}); await tools.echo(); return "done"')
    expect(result.text).toBe('done\nCalls aborted because the run ended first: slow (1)')
    expect(result.value.calls.map(call => call.state)).toEqual(['aborted', 'done'])
  })

  test('an undefined argument is left out only where the schema declares it optional', async () => {
    const inputSchema = {
      type: 'object',
      properties: { cursor: { type: 'string' }, id: {} },
      required: ['id'],
    }
    const { run } = await setUp({ tools: [tool('page', { inputSchema })] })
    expect((await run('return tools.page({ id: 1, cursor: undefined })')).value.value).toEqual({ id: 1 })
    for (const args of ['{ id: undefined }', '{ id: 1, other: undefined }']) {
      expect((await run(`return tools.page(${args})`)).text).toContain(
        'binding arguments must be lossless JSON',
      )
    }
  })

  test('a failure can be caught, with its name and data', async () => {
    const fail = tool('fail', {
      execute: () => Promise.reject(Object.assign(new Error('no'), { data: { n: 1 } })),
    })
    const { run } = await setUp({ tools: [fail] })
    const code =
      'try { await tools.fail() } catch (e) { return [e instanceof ToolCallError, e.toolName, e.message, e.data] }'
    expect((await run(code)).value.value).toEqual([true, 'fail', 'no', { n: 1 }])
  })

  test('a wide fan-out is no failure, and the records of a very busy run are bounded', async () => {
    const { run, chat } = await setUp()
    const result = await run(
      'return (await Promise.all(Array.from({ length: 12000 }, (_, n) => tools.echo({ n })))).length',
    )
    expect(result.value.value).toBe(12000)
    const [record] = chat.controls.history().runs
    expect([record.calls.length, record.callCount]).toEqual([10000, 12000])
  })

  test('a large result reaches the program whole and the record short', async () => {
    const { run } = await setUp({ tools: [tool('big', { execute: () => 'x'.repeat(1e6) })] })
    const { value } = await run('return (await tools.big()).length')
    expect(value.value).toBe(1e6)
    expect(value.calls[0].result).toBe(`${'x'.repeat(7992)}… (1000000 characters)`)
  })

  test('run_output reads an earlier run of this chat, and of no other', async () => {
    const { oda, run, chat } = await setUp()
    const { runId } = (await run('await tools.echo({ n: 1 }); console.log("0123456789")')).value
    const { value } = await chat.call('run_output', { runId, offset: 2, limit: 3 })
    expect(value).toMatchObject({
      text: '234',
      length: 10,
      nextOffset: 5,
      calls: [{ name: 'echo', args: { n: 1 } }],
    })
    expect((await oda.chat().call('run_output', { runId })).text).toBe(
      'Error: this chat has no run "run-1". Only its recent runs are kept.',
    )
  })
})

test('images past the limit stay in the text, with a notice', async () => {
  const { run } = await setUp()
  const { content, text } = await run(
    `return Array.from({ length: 22 }, (_, n) => ({ type: 'image', mimeType: 'image/png', data: 'AA' + (10 + n) }))`,
  )
  expect(content).toHaveLength(21)
  expect(text.split('\n').at(-1)).toBe(
    'Notice from run_code (2 times): An image after the first 20 was left in the text as base64. Return fewer at a time.',
  )
})

test('a run ends when a replaced runner throws at once', async () => {
  const codeRunner = {
    ...createCodeRunner(),
    run() {
      throw new Error('out of order')
    },
  }
  const { run, events } = await setUp({ layers: { codeRunner } })
  expect((await run('return 1')).text).toContain('code run failed (exception): out of order')
  expect(events.filter(({ type }) => type === 'run-ended')).toHaveLength(1)
})
