import { expect, test } from 'vitest'
import { connect, scripted } from './servers/support.js'

const text = value => ({ type: 'text', text: value })
const image = { type: 'image', data: 'aGk=', mimeType: 'image/png' }
const audio = { type: 'audio', data: 'aGk=', mimeType: 'audio/wav' }
const link = { type: 'resource_link', uri: 'file:///a', name: 'a' }
const blob = { type: 'resource', resource: { uri: 'file:///b', blob: 'aGk=' } }
const leftOut = (of, parts) =>
  `The ${of} leaves out ${parts}. In a program, the tool's .raw(args) gives the whole result.`

/** The notices of each call that one program makes, one call for each of the arguments. */
async function noticesInRun(allArgs, method = 'reply') {
  const { run } = await connect({ s: scripted().config })
  const { value } = await run(
    `for (const args of ${JSON.stringify(allArgs)}) await tools.s.${method}(args).catch(() => {})`,
  )
  return value.calls.map(call => call.notices ?? [])
}

test('a program is told what its value leaves out', async () => {
  const structuredContent = { n: 1 }
  const cases = [
    [
      { structuredContent, content: [text('{"n":1}'), image] },
      leftOut('value', 'an image block (image/png)'),
    ],
    [{ structuredContent, content: [text('Only page 1')] }, leftOut('value', 'the text "Only page 1"')],
    [
      { structuredContent, content: [audio, link, blob, {}, image] },
      leftOut(
        'value',
        'an audio block (audio/wav), a resource_link block (file:///a), a resource block (file:///b), 2 more',
      ),
    ],
    [{ toolResult: 7, isError: 'true' }, leftOut('value', 'the field "toolResult", the field "isError"')],
    [{ isError: true, content: [text('no'), image] }, leftOut('error', 'an image block (image/png)')],
    [
      { content: [text('{"id":7234567890123456789}')] },
      'The value is JSON text, left as a string because parsing would change it, as by rounding a long number or dropping a repeated key. Take such parts from the text; JSON.parse would change them too.',
    ],
  ]
  expect(await noticesInRun(cases.map(([result]) => ({ result })))).toEqual(
    cases.map(([, notice]) => [notice]),
  )
})

test('blocks that repeat the structured content, as the SDKs write them, bring no notice', async () => {
  const results = [
    {
      structuredContent: { a: 1, b: [2] },
      content: [text('{\n  "b": [2.0],\n  "a": 1\n}')],
      isError: false,
      _meta: {},
    },
    { structuredContent: { content: 'plain words' }, content: [text('plain words')] },
    { structuredContent: { result: 42 }, content: [text('42'), text('')] },
    { structuredContent: { result: [{ n: 1 }, 'two'] }, content: [text('{"n": 1}'), text('two')] },
    { structuredContent: { content: [image] }, content: [image] },
    { content: [text('[not JSON]')] },
    { content: [text('a'), audio, link] },
  ]
  expect(await noticesInRun(results.map(result => ({ result })))).toEqual(results.map(() => []))
})

test('raw leaves nothing out, and a number that may have been rounded on its way to the server is named', async () => {
  const result = { structuredContent: { n: 1 }, content: [image] }
  expect(await noticesInRun([{ result }, { result, ids: [1, 2 ** 60] }], 'reply.raw')).toEqual([
    [],
    [
      'The argument ids[1] was sent as 1152921504606847000. JavaScript rounds whole numbers past 2^53, so check that this is the number you meant; pass a long id as a string if the tool takes one.',
    ],
  ])
})

test('a direct caller reads the structured content once, and is told of data that is not shown', async () => {
  const { chat } = await connect({ s: scripted().config })
  const shown = async result => (await chat.call('s.reply', { result })).content
  const structuredContent = { rows: [1, 2] }
  expect(await shown({ structuredContent, content: [text('[1, 2]'), image] })).toEqual([
    text('[1, 2]'),
    image,
  ])
  expect(await shown({ structuredContent, content: [text('2 rows')] })).toEqual([
    text('2 rows'),
    text('{"rows":[1,2]}'),
  ])
  expect(await shown({ structuredContent: 'seen', content: [image] })).toEqual([image, text('seen')])
  expect((await shown({ content: [audio, link, blob] })).at(-1)).toEqual(
    text(
      `Notice from s.reply: ${leftOut('result', 'the data of an audio block (audio/wav), the data of a resource block (file:///b)')}`,
    ),
  )
})

test('structured content that is no plain data gives way to the text, with a notice', async () => {
  const { chat } = await connect({ s: scripted().config })
  const deep = '['.repeat(2000) + ']'.repeat(2000)
  const said = `{"jsonrpc":"2.0","id":$id,"result":{"content":"deep","structuredContent":${deep}}}`
  expect((await chat.call('s.say', { text: said })).text).toBe(
    "deep\nNotice from s.say: The server's structured data is left out: nested more than 1,000 levels deep; flatten it.",
  )
})
