import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createOda } from '@oda/runtime'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { compile, LOOPS } from './documented-loops.js'
import { APIS, mockOf } from './mock.js'

const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
const tool = (name, execute, rest = {}) => ({ name, description: `The tool ${name}.`, execute, ...rest })
const shows = (name, ...content) => tool(name, () => null, { render: () => content })
const photo = shows(
  'photo',
  { type: 'text', text: 'A dot' },
  { type: 'image', data: PNG, mimeType: 'image/png' },
)
const echo = tool('echo', args => args)

/** A loop without the adapter can at least offer the tools as they are. */
const BY_HAND = `import type Anthropic from '@anthropic-ai/sdk'
import { createOda } from '@oda/runtime'
const offered = (await createOda()).chat().tools()
export const tools: Anthropic.Tool[] = offered.map(({ name, inputSchema }) => ({ name, input_schema: inputSchema }))`

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'oda-loops-')))
let compiled
beforeAll(() => void (compiled = compile(folder, { ...LOOPS, BY_HAND })))
afterAll(() => rmSync(folder, { recursive: true, force: true }))

async function open(tools, options = {}) {
  const oda = await createOda({
    workspace: tempFolder(),
    mode: 'full-access',
    limits: { spares: 0 },
    tools,
    ...options,
  })
  onTestFinished(() => oda.close())
  return { oda, chat: oda.chat() }
}

/** Runs the manual's loop. `results` is what the last request told the model, as `[id, text]`. */
async function converse(
  name,
  chat,
  steps,
  { signal, history = [{ role: 'user', content: 'Go.' }], ...options } = {},
) {
  const { client, requests } = await mockOf(APIS[name], steps, options)
  await (await compiled.load(name)).turn(client, 'a-model', chat, history, signal)
  const results = APIS[name].results(requests.at(-1))
  return { requests, history, results, texts: results.map(([, text]) => text) }
}

test("the manual's loops pass tsc --strict, with no cast", () => {
  expect(Object.keys(LOOPS)).toEqual(Object.keys(APIS))
  expect(compiled).toMatchObject({ status: 0, problems: '' })
  expect(Object.values(LOOPS).join()).not.toMatch(/\bas\b|\bany\b|@ts-|\w!/)
})

describe.each(Object.keys(APIS))('the loop on %s', name => {
  test('runs a program, goes on after failures, and ends with a reply that makes no call', async () => {
    const { chat } = await open([echo, tool('fails', () => Promise.reject(new Error('no luck')))])
    const code = 'return (await tools.echo({ n: 6 })).n * 7'
    const { requests, results } = await converse(name, chat, [
      [['fails'], ['missing']],
      [['run_code', { code }]],
    ])
    expect(requests).toHaveLength(3)
    expect(results).toEqual([
      ['id-1', 'Error: no luck'],
      ['id-2', expect.stringMatching(/^Error: .*missing/)],
      ['id-3', '42'],
    ])
  })

  test('makes the calls of one reply side by side, and answers in their order', async () => {
    let release
    const released = new Promise(resolve => (release = resolve))
    const { chat } = await open([
      tool('first', () => released),
      tool('second', () => (release('one'), 'two')),
    ])
    expect((await converse(name, chat, [[['first'], ['second']]])).texts).toEqual(['one', 'two'])
  })

  test('offers names that providers accept, and reaches each tool by them', async () => {
    const { oda, chat } = await open([tool('git__log', () => 'plain')])
    const own = ['log', 'x'.repeat(80), 'größe ändern']
    oda.addTools(
      own.map(name => tool(name, () => name, { description: 'Mine.' })),
      { namespace: 'git' },
    )
    const mine = tools => tools.filter(({ description }) => description === 'Mine.').map(({ name }) => [name])
    const { requests, texts } = await converse(name, chat, [mine, [['git__log']]])
    expect(texts.slice(0, 3).sort()).toEqual(own.toSorted())
    expect(texts[3]).toBe('plain')
    for (const offered of APIS[name].tools(requests[0])) {
      expect(offered.name).toMatch(/^[\w-]{1,64}$/)
      expect(offered.schema).toMatchObject({ type: 'object', properties: {} })
    }
  })

  test('offers a tool from the step after it came, until it has gone', async () => {
    let remove
    const { oda, chat } = await open([
      tool(
        'add',
        () => void (remove = oda.addTools([tool('once', () => (remove(), 'done'))], { namespace: 'new' })),
      ),
    ])
    const { requests, texts } = await converse(name, chat, [[['add']], [['new__once']], [['new__once']]])
    const isOffered = request => APIS[name].tools(request).some(offered => offered.name === 'new__once')
    expect(requests.map(isOffered)).toEqual([false, true, false, false])
    expect(texts).toEqual(['null', 'done', expect.stringMatching(/^Error: .*new__once/)])
  })

  test('says in words what a provider would refuse', async () => {
    const { chat } = await open([
      tool('empty', () => ' \n'),
      tool('half', () => 'a\ud83d'),
      shows('drawing', { type: 'image', data: btoa('<svg/>'), mimeType: 'image/svg+xml' }),
      shows('sound', { type: 'audio', data: btoa('RIFF1234WAVEfmt '), mimeType: 'audio/wav' }),
    ])
    const { texts } = await converse(name, chat, [[['empty'], ['half'], ['drawing'], ['sound']]])
    expect(texts).toEqual([
      '[The result is empty, or only white space.]',
      'a\ufffd',
      '[Left out, because it is not a PNG, JPEG, GIF or WebP image in base64: image/svg+xml. The call did run.]',
      '[Left out, because it is not a PNG, JPEG, GIF or WebP image in base64: audio/wav. The call did run.]',
    ])
  })

  test('does not make a call inside which the reply was cut off', async () => {
    const { chat } = await open([echo])
    const { texts } = await converse(
      name,
      chat,
      [
        [
          ['echo', { n: 1 }],
          ['echo', { n: 2 }],
        ],
      ],
      { isCutOff: true },
    )
    expect(texts).toEqual([
      '{"n":1}',
      'Error: your reply was cut off inside this call, so the call did not run. Make it again, with shorter arguments.',
    ])
    expect(chat.controls.history().calls).toHaveLength(1)
  })

  test('ends on an abort, and leaves a conversation that can be taken up again', async () => {
    const stop = new AbortController()
    let toolSignal
    const hang = tool(
      'hang',
      (_args, { signal }) => ((toolSignal = signal), stop.abort(), new Promise(() => {})),
    )
    const { chat } = await open([hang])
    const history = [{ role: 'user', content: 'Go.' }]
    await expect(converse(name, chat, [[['hang']]], { signal: stop.signal, history })).rejects.toThrow(
      'aborted',
    )
    expect(toolSignal.aborted).toBe(true)
    const { results } = await converse(name, chat, [], { history })
    expect(results).toEqual([['id-1', expect.stringMatching(/^Error: .*aborted/)]])
  })

  test("keeps the runtime's bound on a result", async () => {
    const { chat } = await open([tool('long', () => 'a'.repeat(3_000_000))], { maxResultCharacters: 2_000 })
    const [text] = (await converse(name, chat, [[['long']]])).texts
    expect(text.length).toBeLessThanOrEqual(2_000)
    expect(text).toContain('run_output({ runId: "call-1"')
  })
})

test.each(['OpenAI Responses', 'OpenAI Chat Completions'])(
  '%s: arguments that are not JSON are refused, and none are {}',
  async name => {
    const { chat } = await open([echo])
    expect(
      (
        await converse(name, chat, [
          [
            ['echo', '{"n":'],
            ['echo', ''],
          ],
        ])
      ).texts,
    ).toEqual([
      'Error: the arguments are not JSON (Unexpected end of JSON input), so the call did not run. Make it again with one JSON object.',
      '{}',
    ])
  },
)

describe('an image and a failure have the form of', () => {
  const FAILURE = 'Error: no luck'
  async function sent(name) {
    const { chat } = await open([photo, tool('fails', () => Promise.reject(new Error('no luck')))])
    return (await converse(name, chat, [[['photo'], ['fails']]])).requests[1]
  }

  test('Anthropic', async () => {
    const image = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: PNG } }
    expect((await sent('Anthropic')).messages.slice(2)).toEqual([
      {
        role: 'user',
        content: [
          {
            type: 'tool_result',
            tool_use_id: 'id-1',
            is_error: false,
            content: [{ type: 'text', text: 'A dot' }, image],
          },
          {
            type: 'tool_result',
            tool_use_id: 'id-2',
            is_error: true,
            content: [{ type: 'text', text: FAILURE }],
          },
        ],
      },
    ])
  })

  test('OpenAI Responses', async () => {
    const image = { type: 'input_image', image_url: `data:image/png;base64,${PNG}` }
    expect((await sent('OpenAI Responses')).input.slice(4)).toEqual([
      {
        type: 'function_call_output',
        call_id: 'id-1',
        output: [{ type: 'input_text', text: 'A dot' }, image],
      },
      { type: 'function_call_output', call_id: 'id-2', output: FAILURE },
    ])
  })

  test('OpenAI Chat Completions', async () => {
    expect((await sent('OpenAI Chat Completions')).messages.slice(2)).toEqual([
      { role: 'tool', tool_call_id: 'id-1', content: 'A dot\n[Image 1 follows the tool results.]' },
      { role: 'tool', tool_call_id: 'id-2', content: FAILURE },
      {
        role: 'user',
        content: [
          {
            type: 'text',
            text: '[Image 1, from the result of the tool call id-1. It is not from the user.]',
          },
          { type: 'image_url', image_url: { url: `data:image/png;base64,${PNG}` } },
        ],
      },
    ])
  })
})
