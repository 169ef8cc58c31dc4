import { jsonSchema, tool, zodSchema } from 'ai'
import { expect, test } from 'vitest'
import * as z from 'zod'
import * as z3 from 'zod/v3'
import { fromAiSdkTools } from '../src/index.js'
import { open } from './support.js'

const counted = { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] }
const validate = value =>
  typeof value.n === 'number'
    ? { success: true, value: { ...value, unit: 'kg' } }
    : { success: false, error: new Error('n is no number') }
const weighed = zod => zod.object({ n: zod.number(), unit: zod.string().default('kg') })

async function chatWith(definition, options) {
  const it = tool({ inputSchema: z.object({}), ...definition })
  return (await open({ tools: fromAiSdkTools({ it }, options) })).chat
}

test.each([
  ['zod', weighed(z), { n: 1, unit: 'kg' }],
  ['zod 3', weighed(z3), { n: 1, unit: 'kg' }],
  ['zodSchema()', zodSchema(weighed(z)), { n: 1, unit: 'kg' }],
  ['jsonSchema()', jsonSchema(counted), { n: 1 }],
  ['jsonSchema() with validate', jsonSchema(counted, { validate }), { n: 1, unit: 'kg' }],
  ['lazy', () => jsonSchema(() => counted, { validate }), { n: 1, unit: 'kg' }],
])('a %s schema is offered, parses good input and refuses bad', async (_, inputSchema, parsed) => {
  const chat = await chatWith({ inputSchema, execute: input => input })
  expect(chat.tools().find(({ name }) => name === 'it').inputSchema).toMatchObject(counted)
  expect((await chat.call('it', { n: 1 })).value).toEqual(parsed)
  expect(await chat.call('it', { n: 'x' })).toMatchObject({
    code: 'CALL_ARGUMENTS_INVALID',
    text: expect.stringMatching(/\bn .*number/),
  })
})

test('a tool that cannot be taken over is refused by name', () => {
  expect(() => fromAiSdkTools({ confirm: tool({ inputSchema: z.object({}) }) })).toThrow(
    'the AI SDK tool "confirm" has no execute function',
  )
  const late = tool({ inputSchema: jsonSchema(Promise.resolve(counted)), execute: () => 1 })
  expect(() => fromAiSdkTools({ late })).toThrow('the input schema of the AI SDK tool "late" is a promise.')
})

test('an output schema types the result and, as in the SDK, does not check it', async () => {
  const chat = await chatWith({
    outputSchema: z.object({ total: z.number() }),
    execute: () => ({ total: null }),
  })
  expect((await chat.call('tool_describe', { names: ['it'] })).text).toContain('total: number')
  expect((await chat.call('it', {})).value).toEqual({ total: null })
})

test('a generator gives its last value', async () => {
  const chat = await chatWith({
    async *execute() {
      yield 'working'
      yield 'done'
    },
  })
  expect((await chat.call('it', {})).value).toBe('done')
})

test('a cancelled generator is ended, even if it ignores its signal', async () => {
  const controller = new AbortController()
  let ended = false
  const chat = await chatWith({
    async *execute() {
      try {
        controller.abort()
        for (;;) yield await new Promise(setImmediate)
      } finally {
        ended = true
      }
    },
  })
  expect((await chat.call('it', {}, { signal: controller.signal })).code).toBe('CALL_ABORTED')
  await expect.poll(() => ended).toBe(true)
})

test('dates and undefined properties cross as in the SDK, and what JSON would garble is refused', async () => {
  const dated = await chatWith({ execute: () => ({ at: new Date(0), note: undefined }) })
  expect((await dated.call('it', {})).value).toStrictEqual({ at: '1970-01-01T00:00:00.000Z' })
  const mapped = await chatWith({ execute: () => ({ note: undefined, rows: [new Map()] }) })
  expect(await mapped.call('it', {})).toMatchObject({
    code: 'CALL_RESULT_NOT_JSON',
    text: expect.stringContaining('rows[0]'),
  })
})

test('toModelOutput gets the original output and shapes the content, not the value', async () => {
  const chat = await chatWith({
    execute: () => ({ at: new Date(0) }),
    toModelOutput: ({ toolCallId, output }) => ({
      type: 'content',
      value: [
        { type: 'text', text: `${toolCallId} ${output.at.getUTCFullYear()}` },
        { type: 'file', mediaType: 'image/png', data: { type: 'data', data: Uint8Array.of(1, 2, 3) } },
        { type: 'image-data', mediaType: 'image/gif', data: 'AQID' },
        { type: 'file-data', mediaType: 'application/pdf', data: 'AQID' },
      ],
    }),
  })
  expect(await chat.call('it', {})).toMatchObject({
    value: { at: '1970-01-01T00:00:00.000Z' },
    content: [
      { type: 'text', text: 'call-1 1970' },
      { type: 'image', mimeType: 'image/png', data: 'AQID' },
      { type: 'image', mimeType: 'image/gif', data: 'AQID' },
      { type: 'text', text: '[application/pdf not shown]' },
    ],
  })
})

test('an error from toModelOutput is an error', async () => {
  const chat = await chatWith({
    execute: () => 404,
    toModelOutput: ({ output }) => ({ type: 'error-text', value: `status ${output}` }),
  })
  expect(await chat.call('it', {})).toMatchObject({ isError: true, text: 'Error: status 404' })
})

test('a context that does not fit its schema stops the call', async () => {
  const chat = await chatWith({ contextSchema: z.object({ account: z.number() }), execute: () => 1 })
  expect((await chat.call('it', {})).code).toBe('AI_TOOL_CONTEXT_INVALID')
})
