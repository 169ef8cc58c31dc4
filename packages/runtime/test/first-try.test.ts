import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { setUp, tool } from './support.js'

const takes = (properties, required = Object.keys(properties)) => ({ type: 'object', properties, required })
const refund = tool('refund', {
  description: 'Refund an order.',
  inputSchema: takes({ orderId: { type: 'string', description: 'As on the invoice.' } }),
  outputSchema: takes({ cents: { type: 'number' } }),
})

describe('the description of run_code', () => {
  const describing = async options => (await setUp(options)).chat.tools()[0].description
  const declarationsOf = text => text.slice(text.indexOf('declare const'))

  test('declares a few tools with their comments', async () => {
    expect(declarationsOf(await describing({ tools: [refund] }))).toBe(`declare const tools: {
/** Refund an order. */
refund(args: {
/** As on the invoice. */
orderId: string
}): Promise<{ cents: number }>
}`)
  })

  test('has signatures alone for some more, and counts those that do not fit', async () => {
    const globs = tool('find', { inputSchema: takes({ glob: { enum: ['/** a */'], description: 'A\nB' } }) })
    const tools = [globs, ...Array.from({ length: 11 }, (_, n) => ({ ...refund, name: `refund_order_${n}` }))]
    const text = await describing({ tools })
    expect(declarationsOf(text).split('\n').slice(1, 3)).toEqual([
      'find(args: { glob: "/** a */" }): Promise<unknown>',
      'refund_order_0(args: { orderId: string }): Promise<{ cents: number }>',
    ])
    const [, more] = /\n\}\n\/\/ and (\d+) more$/.exec(text)
    expect(text.match(/\(args:/g).length + Number(more)).toBe(12)
    expect(text.length).toBeLessThan(2000)
  })

  test('declares everyday built-in tools if there are no others, and nothing if there are many', async () => {
    expect(await describing({ tools: [] })).toContain('\nread_file(args: { path: string; ')
    const tools = Array.from({ length: 13 }, (_, n) => tool(`tool_${n}`))
    expect(await describing({ tools })).not.toContain('declare const')
  })

  test('names no tool that is denied, also after the policy has changed', async () => {
    const { chat, oda } = await setUp({ tools: [] })
    for (const { name } of chat.controls.tools()) {
      oda.setPolicy({ [name]: 'deny' })
      expect(chat.tools()[0].description).not.toContain(name)
    }
  })

  test.each([
    [{}, 'Programs have no network; use tools.web_fetch.'],
    [{ policy: { web_fetch: 'deny' } }, 'Programs have no network.'],
    [
      { allowHosts: ['*.example.org'] },
      'Programs have no network, except to *.example.org; use tools.web_fetch.',
    ],
    [{ network: 'allow' }, 'Programs have a network.'],
    [{ mode: 'full-access' }, 'Programs have a network.'],
  ])('says whether there is a network, with %j', async (options, sentence) => {
    expect(await describing(options)).toContain(sentence)
  })
})

describe('the best matches of a search', () => {
  const DECLARED = `Declarations of the best matches:
tools.shop["refund-order"](args: {
/** As on the invoice. */
orderId: string
}): Promise<{ cents: number }>`

  test('come with their declarations, which are no part of the value', async () => {
    const { chat, run, oda } = await setUp({ tools: [] })
    oda.addTools([{ ...refund, name: 'refund-order' }], { namespace: 'shop' })
    expect(
      (await chat.call('tool_search', { query: 'refund' })).text,
    ).toBe(`shop.refund-order: Refund an order.
  tools.shop["refund-order"](args: {
  /** As on the invoice. */
  orderId: string
  }): Promise<{ cents: number }>`)
    const match = {
      name: 'shop.refund-order',
      call: 'tools.shop["refund-order"]',
      description: 'Refund an order.',
    }
    const search = 'const found = await tools.tool_search({ query: "refund" })'
    expect((await run(`${search}; await tools.tool_search({ query: "order" }); return found`)).text).toBe(
      `${JSON.stringify([match])}\n${DECLARED}`,
    )
    expect((await run(`${search}; console.log(found)`)).text).toContain(DECLARED)
    expect((await run(`${search}; return found.map(match => match.name)`)).text).toBe('["shop.refund-order"]')
  })

  test('are five at most, signatures after the first, and none for a listing', async () => {
    const { chat } = await setUp({
      tools: [...'abcdefg'].map(letter => ({ ...refund, name: `refund_${letter}` })),
    })
    const declared = async query => (await chat.call('tool_search', { query })).text.match(/^ +tools\..*/gm)
    expect(await declared('refund')).toHaveLength(5)
    expect((await declared('refund'))[4]).toMatch(
      /^ {2}tools\.refund_.\(args: { orderId: string }\): Promise<{ cents: number }>$/,
    )
    expect(await declared('')).toBeNull()
  })

  test('have their observed results', async () => {
    const { chat } = await setUp({ tools: [tool('stock_a'), tool('stock_b')] })
    for (const name of ['stock_a', 'stock_b']) await chat.call(name, { n: 1 })
    expect((await chat.call('tool_search', { query: 'stock' })).text).toBe(`stock_a: Returns its arguments.
  /** @returns Observed in 1 call, not declared: others may differ. */
  tools.stock_a(args?: { [key: string]: unknown }): Promise<{ n: number }>
stock_b: Returns its arguments.
  tools.stock_b(args?: { [key: string]: unknown }): Promise<{ n: number }> // observed result`)
  })

  test('keep their arguments if the result alone is too long', async () => {
    const fields = Array.from({ length: 500 }, (_, n) => [`field_${n}`, { type: 'string' }])
    const inputSchema = takes({ since: { type: 'string', description: 'In RFC 3339.' } })
    const { chat } = await setUp({
      tools: [tool('issues', { inputSchema, outputSchema: takes(Object.fromEntries(fields)) })],
    })
    expect((await chat.call('tool_search', { query: 'issues', limit: 1 })).text).toMatchInlineSnapshot(`
      "issues: Returns its arguments.
        /** @returns tool_describe has its type. */
        tools.issues(args: {
        /** In RFC 3339. */
        since: string
        }): Promise<unknown>
      Notice from tool_search: The declaration of "issues" is too long to give in full. tool_describe has it."
    `)
  })

  test('lose their comments if they are long, and are left out rather than cut', async () => {
    const wordy = {
      ...refund,
      inputSchema: takes({ orderId: { type: 'string', description: 'word '.repeat(1000) } }),
    }
    const fields = Object.fromEntries(
      Array.from({ length: 500 }, (_, n) => [`field_${n}`, { type: 'string' }]),
    )
    const { chat } = await setUp({ tools: [wordy, tool('huge', { inputSchema: takes(fields) })] })
    const search = async query => (await chat.call('tool_search', { query, limit: 1 })).text
    expect(await search('refund')).toContain(
      '\n  tools.refund(args: { orderId: string }): Promise<{ cents: number }>\n',
    )
    expect(await search('huge')).toBe(
      'huge: Returns its arguments.\nNotice from tool_search: The declaration of "huge" is too long to give in full. tool_describe has it.',
    )
  })

  test('stay within a bound over all the searches of a run', async () => {
    const inputSchema = takes({ orderId: { type: 'string', description: 'word '.repeat(600) } })
    const { run } = await setUp({
      tools: [...'abcdef'].map(letter => tool(`refund_${letter}`, { inputSchema })),
    })
    const { text } = await run(
      'return Promise.all([..."abcdef"].map(letter => tools.tool_search({ query: "refund_" + letter, limit: 1 })))',
    )
    expect(text.match(/^tools\.refund_/gm)).toHaveLength(2)
  })
})

test('a saved program is found without being run, and its import line works', async () => {
  const { run, chat, workspace } = await setUp({ mode: 'workspace-write' })
  const content = `await tools.write_file({ path: 'ran.txt', content: '' })
/** Adds up the overdue invoices. */
export const dueTotal = async (cents: number[]): Promise<number> => (await tools.echo({ n: cents[0] + cents[1] })).n`
  await chat.call('write_file', { path: '.oda/programs/billing.ts', content })
  const found = await run('return tools.tool_search({ query: "overdue invoices" })')
  const importLine = "import { dueTotal } from './.oda/programs/billing.ts'"
  expect(found.value.value).toEqual([
    { name: 'dueTotal', call: importLine, description: 'Adds up the overdue invoices.' },
  ])
  expect(found.text).toContain('(cents: number[]): Promise<number>')
  expect((await chat.call('tool_describe', { names: ['dueTotal'] })).text).toContain(
    `${importLine}\n// Adds up the overdue invoices.\n`,
  )
  expect((await chat.call('tool_search', { query: '' })).text).toContain(
    `dueTotal: Adds up the overdue invoices.\n  ${importLine}`,
  )
  expect(existsSync(join(workspace, 'ran.txt'))).toBe(false)
  expect((await run(`${importLine}\nreturn dueTotal([1, 2])`)).value.value).toBe(3)
})

describe('a slip in a call', () => {
  const order = tool('list-orders', {
    inputSchema: takes({ shop: { type: 'string' }, perPage: { type: 'number' } }, ['shop']),
  })
  async function textOf(code) {
    const { run, oda } = await setUp()
    oda.addTools([order], { namespace: 'my-shop' })
    return (await run(code)).text
  }

  test.each([
    [
      'return tools.my-shop.list-orders({ shop: "a" })',
      'Write tools.my_shop.list_orders(…) to call that tool.',
    ],
    [
      'return tools["my-shop"].list-orders({ shop: "a" })',
      'Write tools.my_shop.list_orders(…) to call that tool.',
    ],
    [
      'return tools.bash("ls")',
      'Notice from bash: It takes one object: { command, timeoutMs?, background?, access?, reason? }',
    ],
    [
      'return tools.my_shop.list_orders({ shop: "a", per_page: 5 })',
      'Notice from my-shop.list-orders: It declares no argument "per_page", and may have ignored it. Did you mean "perPage"?',
    ],
    ['return tools.my_shop.list_orders({ shop: "a", trace: 5 })', '{"shop":"a","trace":5}'],
    ['return shop', 'File sandbox: read-only'],
  ])('ends with its fix, and other programs with none: %s', async (code, line) => {
    expect((await textOf(code)).split('\n').at(-1)).toBe(line)
  })

  test('a call that was not awaited is either completed or aborted', async () => {
    const text = await textOf('const pending = tools.echo(); return pending.a.b')
    expect(text.match(/^Calls .*/gm)).toHaveLength(1)
  })
})
