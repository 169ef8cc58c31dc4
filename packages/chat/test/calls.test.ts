import { describe, expect, test } from 'vitest'
import { gate, setUp, tool } from './support.js'

const object = (properties, required = []) => ({ type: 'object', properties, required })
const after = object({ after: { type: 'string' }, id: { type: 'string' } }, ['id'])
const inputSchema = {
  ...object({
    filter: after,
    rows: { type: 'array', items: { $ref: '#/$defs/a~1b' } },
    pair: { type: 'array', prefixItems: [{}, after] },
    byName: { type: 'object', additionalProperties: { allOf: [after] } },
    either: { anyOf: [{ type: 'null' }, object({ after: {} }, ['after']), after] },
    child: { $ref: '#' },
    loop: { $ref: '#/properties/loop' },
    strict: { allOf: [after, { required: ['after'] }] },
    shot: object({ scale: { default: 'css' } }, ['scale']),
  }),
  $defs: { 'a/b': after },
}

describe('an undefined property', () => {
  const places = [
    [['filter', 'after'], true],
    [['rows', 3, 'after'], true],
    [['pair', 1, 'after'], true],
    [['byName', 'any', 'after'], true],
    [['either', 'after'], true],
    [['child', 'child', 'filter'], true],
    [['shot', 'scale'], true],
    [['filter', 'id'], false],
    [['filter', 'other'], false],
    [['rows', 0], false],
    [['pair', 0, 'after'], false],
    [['byName', 'any'], false],
    [['strict', 'after'], false],
    [['loop', 'after'], false],
  ]

  test.each(places)('at %j may be left out by a program: %s', async (path, isOptional) => {
    const { run } = setUp([tool('find', args => args, { inputSchema })])
    const { text } = await run((_, { table }) => String(table.find(['find']).isOptionalAt(path)))
    expect(text).toBe(String(isOptional))
  })

  test('of a direct call is left out where it is optional, and the given object stays as it was', async () => {
    const { chat } = setUp([tool('find', args => args, { inputSchema })])
    const filter = Object.freeze({ id: 'a', after: undefined })
    const { value } = await chat.call('find', { filter, rows: Object.freeze([filter]), other: undefined })
    expect(value).toStrictEqual({ filter: { id: 'a' }, rows: [{ id: 'a' }] })
  })

  test.each([
    [{ filter: { id: undefined } }, 'filter.id is not lossless JSON: found undefined'],
    [{ rows: [undefined] }, 'rows[0] is not lossless JSON: found undefined'],
    [
      { filter: { id: 'a', after: undefined, when: new Date(0) } },
      'filter.when is not lossless JSON: found a Date',
    ],
  ])('of a direct call is refused elsewhere: %j', async (args, detail) => {
    const { chat } = setUp([tool('find', () => 1, { inputSchema })])
    expect(await chat.call('find', args)).toMatchObject({
      code: 'CALL_ARGUMENTS_NOT_JSON',
      text: expect.stringContaining(detail),
    })
  })
})

describe('a failed direct call', () => {
  const failing = data => tool('fail', () => Promise.reject(Object.assign(new Error('no'), { data })))

  test.each([
    ['plain data', { field: 'title', key: 'hunter2' }, '\nDetails: {"field":"title","key":"[secret]"}'],
    ['long data, cut', 'x'.repeat(5000), `\nDetails: "${'x'.repeat(1992)}… (5000 characters)"`],
    ['nothing for data that is not plain', new Map(), ''],
    ['nothing without data', undefined, ''],
  ])('shows %s', async (_, data, details) => {
    const { chat } = setUp([failing(data)], { redact: text => text.replaceAll('hunter2', '[secret]') })
    expect((await chat.call('fail')).text).toBe(`Error: no${details}`)
  })
})

test('what was approved is what runs', async () => {
  const args = { rows: [1] }
  const approve = () => (args.rows.push(2), true)
  const { chat } = setUp([tool('echo', given => given, { policy: 'ask' })], { approve })
  expect((await chat.call('echo', args)).value).toEqual({ rows: [1] })
})

test('an abort ends a call whose tool ignores it', async () => {
  const controller = new AbortController()
  const { chat } = setUp([tool('deaf', () => new Promise(() => controller.abort()))])
  expect(await chat.call('deaf', {}, { signal: controller.signal })).toMatchObject({ code: 'CALL_ABORTED' })
  expect(chat.controls.history().calls[0].state).toBe('aborted')
})

test("a question is withdrawn when its run ends, and the run's yes does not reach the next", async () => {
  const asked = gate()
  const answers = ['allow-for-run']
  const approve = () => answers.shift() ?? new Promise(() => asked.open())
  const { chat, run } = setUp([tool('pay', () => 'paid', { policy: 'ask' })], { approve })
  const settled = []
  chat.subscribe(event => event.type === 'question-settled' && settled.push(event.answer))
  expect((await run(async call => `${await call('pay')} ${await call('pay')}`)).text).toBe('paid paid')
  await run(call => (call('pay').catch(() => {}), asked.opened))
  expect(settled).toEqual(['allowed', 'withdrawn'])
  expect(chat.controls.questions()).toEqual([])
})

test('all listeners hear events in one order, whatever another listener causes or throws', async () => {
  const { chat, shared, log } = setUp([tool('one', () => 1)])
  const heard = []
  chat.subscribe(event => {
    if (event.type !== 'call-started') return
    shared.add([tool('two', () => 2)])
    throw new Error('oops')
  })
  chat.subscribe(event => heard.push(event.type))
  expect((await chat.call('one')).value).toBe(1)
  expect(heard).toEqual(['call-started', 'tools-changed', 'call-ended'])
  expect(log).toEqual(['an event listener threw: oops'])
})
