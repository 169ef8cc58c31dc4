import { createOda } from '@oda/runtime'
import { expect, onTestFinished, test } from 'vitest'
import { forAnthropic, forOpenAiResponses } from '../src/index.js'

async function chatWith(tool) {
  const tools = [{ name: 'it', description: 'Does it.', execute: args => args, ...tool }]
  const oda = await createOda({ mode: 'full-access', limits: { spares: 0 }, tools })
  onTestFinished(() => oda.close())
  return { oda, chat: oda.chat({ toolMode: 'direct' }) }
}
const offered = (adapter, name = 'it') => adapter.tools().find(tool => tool.name === name)
async function contentOf(adapter, input = {}, name = 'it') {
  const [message] = await adapter.answer({ content: [{ type: 'tool_use', id: 'id', name, input }] })
  return message.content[0].content
}

const STRING = { type: 'string' }
const REST = 'Does it.\n\nIts arguments must also match this JSON Schema: '

test("alternatives at a schema's top become one object, and the chat still holds a call to them", async () => {
  const oneOf = [
    { properties: { by: { const: 'id' }, id: STRING }, required: ['id'] },
    { properties: { by: { const: 'name' }, name: STRING }, required: ['name'] },
  ]
  const adapter = forAnthropic((await chatWith({ inputSchema: { oneOf } })).chat)
  expect(offered(adapter)).toEqual({
    name: 'it',
    description: REST + JSON.stringify({ oneOf }),
    input_schema: {
      type: 'object',
      properties: { by: { anyOf: [{ const: 'id' }, { const: 'name' }] }, id: STRING, name: STRING },
    },
  })
  expect((await contentOf(adapter))[0].text).toMatch(/^Error: invalid arguments/)
  expect(await contentOf(adapter, { id: '7' })).toEqual([{ type: 'text', text: '{"id":"7"}' }])
})

test('a reference at the top is followed through a list', async () => {
  const $defs = { Either: { anyOf: [{ properties: { id: STRING } }] } }
  const { chat } = await chatWith({ inputSchema: { $ref: '#/$defs/Either/anyOf/0', $defs } })
  expect(offered(forAnthropic(chat)).input_schema.properties).toEqual({ id: STRING })
})

test('a reference at the top is followed, also where it leads in a circle', async () => {
  const $defs = {
    Node: { properties: { id: STRING }, required: ['id'], anyOf: [{ $ref: '#/$defs/Node' }, {}] },
  }
  const { chat } = await chatWith({ inputSchema: { $ref: '#/$defs/Node', $defs } })
  expect(offered(forAnthropic(chat)).input_schema).toEqual({
    type: 'object',
    properties: { id: STRING },
    required: ['id'],
    $defs,
  })
})

test('an older draft is rewritten, and a property with the name of a keyword is left alone', async () => {
  const inputSchema = {
    $schema: 'http://json-schema.org/draft-04/schema#',
    properties: {
      pair: { type: 'array', items: [STRING, STRING], additionalItems: false },
      list: { type: ['array', 'null'] },
      size: { type: 'number', minimum: 0, exclusiveMinimum: true, exclusiveMaximum: false, required: true },
      items: { type: 'any', default: { type: 'array' } },
      required: true,
    },
  }
  const before = structuredClone(inputSchema)
  const { description, parameters } = offered(forOpenAiResponses((await chatWith({ inputSchema })).chat))
  expect(description).toBe('Does it.')
  expect(parameters).toEqual({
    type: 'object',
    properties: {
      pair: { type: 'array', prefixItems: [STRING, STRING], items: false },
      list: { type: ['array', 'null'], items: {} },
      size: { type: 'number', minimum: 0, exclusiveMinimum: 0 },
      items: { default: { type: 'array' } },
      required: {},
    },
  })
  expect(inputSchema).toEqual(before)
})

test('an argument whose name Anthropic refuses moves to the description, there only', async () => {
  const inputSchema = {
    type: 'object',
    properties: { $filter: STRING, top: STRING },
    additionalProperties: false,
  }
  const { chat } = await chatWith({ inputSchema })
  expect(offered(forAnthropic(chat))).toEqual({
    name: 'it',
    description: `${REST}{"properties":{"$filter":{"type":"string"}}}`,
    input_schema: { type: 'object', properties: { top: STRING } },
  })
  expect(offered(forOpenAiResponses(chat)).parameters).toEqual(inputSchema)
})

test.each([{}, { type: ['object', 'null'] }])(
  'without an adapter too, the schema %j has the type object',
  async type => {
    const { chat } = await chatWith({ inputSchema: { ...type, properties: { id: STRING } } })
    expect(offered(chat).inputSchema).toEqual({ type: 'object', properties: { id: STRING } })
  },
)

test('a call goes to the tool that had its name when it was offered', async () => {
  const { oda, chat } = await chatWith({ name: 'a.b', execute: () => 'the one that was offered' })
  const adapter = forAnthropic(chat)
  expect(offered(adapter, 'a__b')).toBeDefined()
  oda.addTools([{ name: 'a__b', description: 'Came later.', execute: () => 'another' }])
  expect(await contentOf(adapter, {}, 'a__b')).toEqual([{ type: 'text', text: 'the one that was offered' }])
})

const image = (media_type, data) => ({ type: 'image', source: { type: 'base64', media_type, data } })
const words = start => ({ type: 'text', text: `[Left out, because ${start}: image/png. The call did run.]` })

test.each([
  ['a JPEG', '/9j/4AAQ', image('image/jpeg', '/9j/4AAQ')],
  ['a GIF in lines, without padding', 'R0lG\nODlh\nAQ', image('image/gif', 'R0lGODlhAQ==')],
  ['a WebP', btoa('RIFF1234WEBPVP8 '), image('image/webp', btoa('RIFF1234WEBPVP8 '))],
  ['damaged data', '/9j/4AAQ/9j/4AAQ%%', words('it is not a PNG, JPEG, GIF or WebP image in base64')],
  ['too much data', '/9j/'.repeat(1_310_721), words('an image may have at most 5 MiB of base64')],
])('%s under the label of a PNG', async (_, data, expected) => {
  const { chat } = await chatWith({ render: () => [{ type: 'image', data, mimeType: 'image/png' }] })
  expect(await contentOf(forAnthropic(chat))).toEqual([expected])
})
