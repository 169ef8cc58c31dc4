import { describe, expect, test, vi } from 'vitest'
import { setUp, tool, untilAborted } from './support.js'

const MIB = 1024 * 1024
const reads = (name, execute, rest) => tool(name, { annotations: { readOnlyHint: true }, execute, ...rest })
const after = (text, start) => text.slice(text.indexOf(start))
const FETCH =
  'Results so far. To use one without calling again: await tools.call_result({ runId: "run-1", callId })'

describe('a failed run', () => {
  test('shows types and no values, names what was not read-only, and the next run gets the receipt', async () => {
    const charge = vi.fn(() => ({ receipt: 'r-secret', pad: 'x'.repeat(20_000) }))
    const tools = [
      reads('query', () => ({ rows: [{ id: 7, owner: 'ada' }] })),
      tool('charge', { execute: charge }),
    ]
    const { run } = await setUp({ tools })
    const failed = await run(
      'const rows = await tools.query()\nawait tools.charge()\nreturn rows.map(row => row.id)',
    )
    expect(after(failed.text, 'Results so far')).toBe(`${FETCH}
- charge (call-3; not read-only): { receipt: string; pad: string }
- query (call-2): { rows: { id: number; owner: string }[] }`)
    const next = await run('return tools.call_result({ runId: "run-1", callId: "call-3" })')
    expect(next.value.value).toEqual({ receipt: 'r-secret', pad: 'x'.repeat(20_000) })
    expect(charge).toHaveBeenCalledOnce()
  })

  test('stays short after many calls to many tools, and leads to the rest', async () => {
    const wide = Object.fromEntries(
      [...'abcdefghijklmnopqrs'].map((name, n) => [name.repeat(20), n % 2 ? n : [name]]),
    )
    const tools = [...Array.from({ length: 30 }, (_, n) => reads(`get_${n}`, () => wide)), tool('send')]
    const { run, chat } = await setUp({ tools })
    const { text } = await run(
      'for (let n = 0; n < 30; n++) await tools["get_" + n]()\nfor (let to = 0; to < 20; to++) await tools.send({ to })\nthrow 1',
    )
    const lines = after(text, 'Results so far').split('\n')
    expect(lines[1]).toBe(
      '- send (call-32, call-33, call-34, call-35, call-36, call-37, call-38, call-39 and 12 more; not read-only): { to: number }',
    )
    expect(lines.at(-1)).toBe(
      'The calls of run_output({ runId: "run-1" }) have each callId, with its arguments.',
    )
    expect(lines.join('\n').length).toBeLessThan(2500)
    const records = await chat.call('run_output', { runId: 'run-1', callOffset: 49, limit: 0 })
    expect(records.text).toContain('\ncall-51 send({"to":19}) done: {"to":19}')
  })

  test('gives a long type the room that short ones leave', async () => {
    const item = Object.fromEntries([...'abcdefghij'].map(letter => [`field_${letter.repeat(15)}`, 1]))
    const counts = Array.from({ length: 8 }, (_, n) => reads(`count_${n}`, () => n))
    const { run } = await setUp({ tools: [...counts, reads('page', () => ({ items: [item] }))] })
    const { text } = await run(
      'for (let n = 0; n < 8; n++) await tools["count_" + n](); await tools.page(); throw 1',
    )
    expect(text).toContain(`field_${'j'.repeat(15)}: number }[] }`)
  })

  test('keeps a raw result apart from the value', async () => {
    const { run, chat } = await setUp({ tools: [reads('get', () => 'a', { raw: () => ({ content: [] }) })] })
    const { text } = await run('await tools.get(); await tools.get.raw(); throw 1')
    expect(after(text, '- get')).toBe('- get (call-2): string\n- get.raw (call-3): { content: unknown[] }')
    expect((await chat.call('tool_describe', { names: ['get'] })).text).toContain('Promise<string>')
  })

  test.each([
    ['is denied', { policy: { call_result: 'deny' } }],
    ["is another's", { tools: [tool('echo'), tool('call_result')] }],
  ])('does not recommend a call_result that %s', async (_, options) => {
    const { run } = await setUp(options)
    const { text } = await run('await tools.echo(); throw 1')
    expect(after(text, 'Results so far')).toBe('Results so far (runId "run-1"):\n- echo (not read-only): {}')
  })

  test('says on a timeout which calls it was waiting for, without secrets', async () => {
    const slow = tool('slow', { execute: (_, { signal }) => untilAborted(signal) })
    const { run } = await setUp({ tools: [slow], redact: text => text.replaceAll('hunter2', '[secret]') })
    await run('return 1')
    const code = 'await Promise.all(["hunter2", "x".repeat(200), 3, 4, 5].map(id => tools.slow({ id })))'
    const { text } = await run(code, { timeoutMs: 3000 })
    expect(after(text, 'It was').replace(/[\d.]+ s\b/g, 'N s')).toBe(
      `It was waiting for: slow({"id":"[secret]"}) for N s, slow({"id":"${'x'.repeat(73)}…) for N s, slow({"id":3}) for N s and 2 more`,
    )
  })
})

describe('a run that shows nothing of what it meant to', () => {
  const tools = [tool('get_order', { execute: () => ({ cents: 1 }) }), tool('send'), reads('peek', () => 1)]
  const EMPTY = '(run_code completed with no output)'
  const UNRETURNED = 'The last expression (line 1) was not returned: put return before it.'
  const ORDER = [FETCH, '- get_order (call-2; not read-only): { cents: number }']

  test.each([
    ['const order = await tools.get_order()\nreturn order.total', [EMPTY, ...ORDER]],
    ['console.log("total", (await tools.get_order()).total)', ['total undefined', ...ORDER]],
    ['await tools.get_order()', [EMPTY, UNRETURNED, ...ORDER]],
    ['await tools.peek()', [EMPTY, UNRETURNED]],
    ['const n = await tools.peek(); n + 1', [EMPTY, UNRETURNED]],
    ['await tools.send()', [EMPTY]],
    ['await tools.send()\nreturn', [EMPTY]],
    ['for (const n of [1].map(n => { return n })) { await tools.send() }', [EMPTY]],
    ['console.log("sent"); await tools.peek()', ['sent']],
  ])('is told what it needs, and one that did its work is not: %j', async (code, lines) => {
    const { run } = await setUp({ tools })
    expect((await run(code)).text.split('\n')).toEqual(lines)
  })
})

describe('call_result', () => {
  const big = reads('big', ({ mib, letter = 'a' }) => letter.repeat(mib * MIB))
  const fetched = (chat, callId, runId = 'run-1') => chat.call('call_result', { runId, callId })

  test('a value that no longer fits is gone, never cut, and reading pushes out no receipt', async () => {
    const { run, chat } = await setUp({ tools: [big, tool('charge', { execute: () => 'receipt' })] })
    await run('await tools.charge(); for (const mib of [12, 12, 12, 33]) await tools.big({ mib })')
    expect((await fetched(chat, 'call-2')).value).toBe('receipt')
    expect((await fetched(chat, 'call-3')).text).toBe(
      'Error: the result of "call-3" of run-1 is gone: it was too large to keep, or newer results needed its room. Repeat the call only if that is safe.',
    )
    expect((await fetched(chat, 'call-6')).code).toBe('KEPT_RESULT_GONE')
    const both = await run(
      'let sum = 0; for (const callId of ["call-5", "call-5", "call-4"]) sum += (await tools.call_result({ runId: "run-1", callId })).length; return sum',
    )
    expect(both.value.value).toBe(36 * MIB)
  })

  test('gives the value as it was, whatever the tool did to it later', async () => {
    const cart = { items: [] }
    const { run, chat } = await setUp({ tools: [tool('add', { execute: () => (cart.items.push(1), cart) })] })
    await run('await tools.add(); await tools.add()')
    expect((await fetched(chat, 'call-2')).value).toEqual({ items: [1] })
  })

  test("says why there is no result, and never gives another chat's", async () => {
    const fail = tool('fail', { execute: () => Promise.reject(new Error('no')) })
    const { run, chat, oda } = await setUp({ tools: [tool('echo'), fail] })
    await run('await tools.echo(); await tools.fail()')
    await run('await tools.state_get({ key: "a" })')
    expect((await fetched(chat, 'call-5', 'run-2')).text).toBe(
      'Error: call-5 only read what is kept already, so call state_get again instead.',
    )
    expect((await fetched(chat, 'call-3')).text).toBe(
      'Error: call-3 of run-1 has no result: its state is "failed". run_output has its record.',
    )
    expect((await fetched(chat, 'call-99')).text).toBe(
      'Error: run-1 made no call "call-99". Its failure names its calls, and so does run_output.',
    )
    expect((await fetched(oda.chat(), 'call-2')).text).toBe(
      'Error: this chat has no run "run-1". Only its recent runs are kept.',
    )
  })
})

describe('observed types', () => {
  const described = async (chat, name) => (await chat.call('tool_describe', { names: [name] })).text

  test('are merged over direct calls and runs, marked, and kept from other chats', async () => {
    const { chat, run, oda } = await setUp()
    await chat.call('echo', { id: 1, seen: { 'ada@example.org': 2 } })
    await run('await tools.echo({ id: "b" })')
    expect(await described(chat, 'echo')).toBe(`declare const tools: {
  /**
   * Returns its arguments.
   * @returns Observed in 2 calls, not declared: others may differ.
   */
  echo(args?: { [key: string]: unknown }): Promise<{ id: number | string; seen?: { [key: string]: number } }>
}
`)
    expect(await described(oda.chat(), 'echo')).toContain('Promise<unknown>')
  })

  test('replace no declared type, and end with their tool', async () => {
    const { chat, oda } = await setUp({ tools: [tool('typed', { outputSchema: { type: 'object' } })] })
    const remove = oda.addTools([tool('get')])
    await chat.call('state_set', { key: 'a', value: 1 })
    for (const name of ['typed', 'get', 'state_get']) await chat.call(name, { key: 'a' })
    remove()
    oda.addTools([tool('get')])
    for (const name of ['typed', 'get', 'state_get'])
      expect(await described(chat, name)).not.toContain('Observed')
  })
})

describe('state', () => {
  test('lasts from run to run in Read Only with no question, in its own chat alone', async () => {
    const approve = vi.fn()
    const { run, oda } = await setUp({ mode: 'read-only', approve })
    await run(
      'await tools.state_set({ key: "__proto__", value: { rows: [1, null] } }); await tools.state_set({ key: "n", value: 0 })',
    )
    const read =
      'return [await tools.state_list(), await tools.state_get({ key: "__proto__" }), await tools.state_get({ key: "n" })]'
    expect((await run(read)).text).toBe('[["__proto__","n"],{"rows":[1,null]},0]')
    expect((await oda.chat().call('run_code', { code: read })).text).toBe('[[],null,null]')
    expect(approve).not.toHaveBeenCalled()
  })

  test('null removes a key, a missing value is refused, and a near key is named', async () => {
    const { chat } = await setUp()
    for (const key of ['cursor', 'page-1', 'old']) await chat.call('state_set', { key, value: 1 })
    await chat.call('state_set', { key: 'old', value: null })
    expect((await chat.call('state_set', { key: 'cursor' })).text).toBe(
      'Error: invalid arguments: value is required; to remove the key, give null',
    )
    expect((await chat.call('state_list')).value).toEqual(['cursor', 'page-1'])
    expect((await chat.call('state_get', { key: 'cursr' })).text).toBe(
      'null\nNotice from state_get: Nothing is kept under "cursr", but there is "cursor".',
    )
    expect((await chat.call('state_get', { key: 'page-2' })).text).toBe('null')
  })

  test('a full store refuses, and loses nothing', async () => {
    const { chat } = await setUp()
    const set = (key, value) => chat.call('state_set', { key, value })
    await set('a', 'x'.repeat(10 * MIB))
    await set('b', 'kept')
    expect((await set('b', 'é'.repeat(3 * MIB))).text).toBe(
      'Error: "b" was not set: its value has 6291458 bytes, and 6291454 of the chat\'s 16777216 bytes of state are free. Remove keys by setting them to null, or write a file.',
    )
    expect((await chat.call('state_get', { key: 'b' })).value).toBe('kept')
    expect((await set('a', 'y'.repeat(15 * MIB))).isError).toBe(false)
    for (let n = 2; n < 1000; n++) await set(`k${n}`, n)
    expect((await set('one more', 1)).code).toBe('STATE_TOO_MANY_KEYS')
    expect((await set('b', 'changed')).isError).toBe(false)
  })

  test("gives way to an embedder's tool", async () => {
    const { chat } = await setUp({ tools: [tool('state_get', { execute: () => 'theirs' })] })
    expect((await chat.call('state_get', { key: 'a' })).value).toBe('theirs')
  })
})
