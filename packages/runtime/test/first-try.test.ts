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
  test('come with their declarations, directly and in a program', async () => {
    const { chat, run } = await setUp({ tools: [refund] })
    const declaration = `refund(args: {
/** As on the invoice. */
orderId: string
}): Promise<{ cents: number }>`
    expect((await chat.call('tool_search', { query: 'refund', limit: 1 })).text).toBe(
      'refund: Refund an order.\n  refund(args: {\n  /** As on the invoice. */\n  orderId: string\n  }): Promise<{ cents: number }>',
    )
    expect((await run('return tools.tool_search({ query: "refund", limit: 1 })')).value.value).toEqual([
      { name: 'refund', call: 'tools.refund', description: 'Refund an order.', declaration },
    ])
  })

  test('are five at most, signatures after the first, and none for a listing', async () => {
    const { chat } = await setUp({
      tools: [...'abcdefg'].map(letter => ({ ...refund, name: `refund_${letter}` })),
    })
    const declared = async query =>
      (await chat.call('tool_search', { query })).value.filter(match => match.declaration)
    const matches = await declared('refund')
    expect(matches).toHaveLength(5)
    expect(matches[4].declaration).toBe(
      `${matches[4].name}(args: { orderId: string }): Promise<{ cents: number }>`,
    )
    expect(await declared('')).toEqual([])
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
      '\n  refund(args: { orderId: string }): Promise<{ cents: number }>\n',
    )
    expect(await search('huge')).toBe(
      'huge: Returns its arguments.\nNotice from tool_search: The declaration of "huge" is too long to give in full. tool_describe has it.',
    )
  })
})
