import { agentToolNames } from '@oda/agent-tools'
import { createCatalog } from '@oda/error-catalog'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { createOda } from '../src/index.js'
import { echo, setUp, tool } from './support.js'

const names = chat => chat.tools().map(offered => offered.name)

describe('what is offered', () => {
  test('code-call mode offers run_code alone, and shows its form for any other call', async () => {
    const { chat, run } = await setUp({ chat: { toolMode: 'code' } })
    expect(names(chat)).toEqual(['run_code'])
    expect((await chat.call('echo')).text).toBe(
      'Error: "echo" is not called directly in this chat. Call it from a program: run_code({ code: "return await tools.echo({ … })", description: "…" })',
    )
    expect((await run('return tools.echo({ n: 1 })')).text).toBe('{"n":1}')
    expect((await chat.controls.call('echo', { n: 2 })).text).toBe('{"n":2}')
  })

  test('direct mode offers all but run_code', async () => {
    const { oda } = await setUp({ tools: [] })
    const yielding = ['job_output', 'job_stop', 'call_result', 'state_set', 'state_get', 'state_list']
    expect(names(oda.chat()).sort()).toEqual([...agentToolNames, ...yielding].sort())
    const direct = oda.chat({ toolMode: 'direct' })
    expect(names(direct)).toEqual(names(oda.chat()).slice(1))
    expect((await direct.call('run_code', { code: '' })).code).toBe('PROGRAMS_NOT_OFFERED')
  })

  test('the description of run_code names tools, and stays short with 2,000 of them', async () => {
    const { oda, chat } = await setUp()
    expect(chat.tools()[0].description).toContain(' echo')
    oda.addTools(Array.from({ length: 2000 }, (_, n) => tool(`tool_${n}`)))
    expect(chat.tools()[0].description.length).toBeLessThan(2000)
    expect(chat.tools()[0].description).toMatch(/ and \d+ more$/)
  })

  test('search ranks by name and description, and follows the tools as they change', async () => {
    const { oda, chat } = await setUp()
    const best = async query => (await chat.call('tool_search', { query })).value[0]
    expect((await best('edit a file')).name).toBe('edit_file')
    const remove = oda.addTools([tool('get-issue', { description: 'Read one ticket.' })], {
      namespace: 'tracker',
    })
    for (const query of ['Issues', 'tickt', 'tracker.get-issue']) {
      expect((await best(query)).call).toBe('tools.tracker["get-issue"]')
    }
    remove()
    expect(await best('ticket')).toBeUndefined()
  })

  test('tools are described as TypeScript declarations', async () => {
    const { chat } = await setUp({ tools: [tool('add', { inputSchema: z.object({ a: z.number() }) })] })
    expect((await chat.call('tool_describe', { names: ['add'] })).text).toMatch(/add\(args: \{\s*a: number/)
    expect((await chat.call('tool_describe', { names: ['read_flie'] })).text).toBe(
      'Error: there is no tool named "read_flie". Did you mean "read_file"?',
    )
  })
})

describe('names', () => {
  test.each(['$tools', 'lambda', 'console', 'class', 'two words', '1st', ''])('%j is refused', async name => {
    const { oda } = await setUp()
    expect(() => oda.addTools([tool(name)])).toThrow(`the tool name "${name}" is refused: `)
    await expect(createOda({ tools: [tool(name)] })).rejects.toMatchObject({ code: 'TOOL_NAME_REFUSED' })
  })

  test.each(['echo', 'bash', 'run_code', 'fresh'])(
    '%s is taken, and nothing of the list is added',
    async name => {
      const { oda, chat } = await setUp()
      expect(() => oda.addTools([tool('fresh'), tool(name)])).toThrow(
        `the tool name "${name}" is already taken.`,
      )
      expect(names(chat)).not.toContain('fresh')
    },
  )

  test('every tool is reached by its exact name, and an alias never takes one', async () => {
    const { oda, run } = await setUp({ tools: [tool('get-sum', { execute: () => 'sum' })] })
    const named = ['a-b', 'a.b', 'a_b', 'lambda', 'two words', 'constructor']
    const tools = named.map(name => tool(name, { execute: () => name }))
    oda.addTools(tools, { namespace: 'my-server' })
    const { value } = await run(`return Promise.all([
      ...${JSON.stringify(named)}.map(name => tools['my-server'][name]()),
      tools.my_server.a_b(), tools.my_server.two_words(), tools.get_sum(), tools['get-sum'](),
    ])`)
    expect(value.value).toEqual([...named, 'a_b', 'two words', 'sum', 'sum'])
  })

  test('a tool added during a run can be called by that run', async () => {
    const { oda, run } = await setUp({
      tools: [tool('grow', { execute: () => void oda.addTools([tool('fresh')]) })],
    })
    const { value } = await run('await tools.grow(); return ["fresh" in tools, await tools.fresh({ n: 1 })]')
    expect(value.value).toEqual([true, { n: 1 }])
  })
})

describe('a direct call', () => {
  test('gives the tool what its Standard Schema parsed, and reports every violation', async () => {
    const inputSchema = z.object({ a: z.number(), b: z.string(), c: z.number().default(3) })
    const { chat } = await setUp({ tools: [{ ...echo, inputSchema }] })
    expect((await chat.call('echo', { a: 1, b: '' })).value).toEqual({ a: 1, b: '', c: 3 })
    expect((await chat.call('echo', { a: 'x' })).text).toMatch(/^Error: invalid arguments: a.*; b/)
  })

  test('turns undefined into null, and refuses a result that is not plain data or misses its schema', async () => {
    const tools = [
      tool('nothing', { execute() {} }),
      tool('dated', { execute: () => ({ rows: [new Date(0)] }) }),
      tool('wrong', { outputSchema: { type: 'string' } }),
    ]
    const { chat } = await setUp({ tools })
    expect(await chat.call('nothing')).toMatchObject({ isError: false, value: null })
    expect((await chat.call('dated')).text).toContain('the result of dated must be lossless JSON: rows[0]: ')
    expect((await chat.call('wrong')).code).toBe('CALL_RESULT_INVALID')
  })

  test('never rejects', async () => {
    const { chat } = await setUp({ tools: [echo, tool('hang', { execute: () => new Promise(() => {}) })] })
    const results = [
      await chat.call('nope'),
      await chat.call('echo', { n: Number.NaN }),
      await chat.call('hang', {}, { signal: AbortSignal.timeout(10) }),
      await chat.close().then(() => chat.call('echo')),
    ]
    expect(results.map(result => result.code)).toEqual([
      'TOOL_UNKNOWN',
      'CALL_ARGUMENTS_NOT_JSON',
      'CALL_ABORTED',
      'CHAT_CLOSED',
    ])
  })

  test('is not harmed by a listener that throws', async () => {
    const { chat, log } = await setUp()
    chat.subscribe(() => {
      throw new Error('bad listener')
    })
    expect((await chat.call('echo')).isError).toBe(false)
    expect(log).toContain('an event listener threw: bad listener')
  })
})

describe('options', () => {
  test('a mistake is named', async () => {
    await expect(createOda({ mode: 'readonly' })).rejects.toThrow('createOda was given bad options: mode: ')
    await expect(createOda({ limits: { timeoutMs: 0 } })).rejects.toThrow('limits.timeoutMs: ')
    await expect(createOda({ workspace: '/no/such/folder' })).rejects.toThrow(
      'the workspace /no/such/folder cannot be used: it does not exist.',
    )
  })

  test('a replaced catalog rewords messages', async () => {
    const catalog = createCatalog({ RESULT_EMPTY: { message: () => '(rien)' } })
    const { run } = await setUp({ layers: { catalog } })
    expect((await run('')).text).toBe('(rien)')
  })
})
