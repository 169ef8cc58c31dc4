import { afterAll, expect, test } from 'vitest'
import { type BindingTable, createCodeRunner, type TableEntry } from '../src/index.js'

const runner = createCodeRunner({ limits: { spares: 1 } })
afterAll(() => runner.close())

function tableOf(entry: Partial<TableEntry>): BindingTable {
  return { paths: () => [['find']], find: () => ({ name: 'find', call: args => args, ...entry }) }
}
const tables = {
  deep: tableOf({ isOptionalAt: path => path.at(-1) === 'after', isOptional: () => true }),
  flat: tableOf({ isOptional: name => name === 'after' }),
}
const refused = (detail: string) => `binding arguments must be lossless JSON: at ${detail}`

test('an optional property that is undefined is left out at any depth, and any other is refused', async () => {
  const program = `const shared = Object.freeze({ after: undefined, é: 1 }), cycle = { after: undefined }
    cycle.self = cycle
    return Promise.all([
      deep.find({ after: undefined, filter: shared, any: [shared, [{ after: undefined }]] }),
      deep.find({ any: [shared, { before: undefined }] }),
      deep.find({ before: undefined }),
      deep.find({ filter: shared, after: [undefined] }),
      deep.find({ filter: shared, at: new Date() }),
      deep.find(cycle).catch(error => /at self/.test(error.message)),
      flat.find({ after: undefined }),
      flat.find({ after: shared }),
    ].map(call => call.catch(error => error.message)))`
  expect((await runner.run({ program, tables })).value).toEqual([
    { filter: { é: 1 }, any: [{ é: 1 }, [{}]] },
    refused('any[1].before: found undefined; use null or leave it out'),
    refused('before: found undefined; use null or leave it out'),
    refused('after[0]: found undefined; use null or leave it out'),
    refused('at: found a Date; convert it with toISOString() or getTime()'),
    true,
    {},
    refused('after.after: found undefined; use null or leave it out'),
  ])
})

test("more properties can be left out than a frame's head could list", async () => {
  const program = `const key = 'é'.repeat(100), rows = Array.from({ length: 6000 }, () => ({ after: undefined }))
    return (await deep.find({ [key]: rows }))[key].filter(row => !('after' in row)).length`
  expect((await runner.run({ program, tables })).value).toBe(6000)
})

const fail = data =>
  Promise.reject(Object.assign(new Error('no'), { data: data === 'date' ? new Date() : data }))
async function headlineOf(program: string) {
  const { failure } = await runner.run({ program, bindings: { tools: { fail } } })
  return failure?.message.split('\n    at ')[0]
}

test.each([
  ['await tools.fail({ status: 404 })', 'ToolCallError: no\nDetails: {"status":404}'],
  [
    'throw new Error("outer", { cause: await tools.fail([1]).catch(error => error) })',
    'Error: outer (caused by ToolCallError: no\nDetails: [1])',
  ],
  ['throw Object.assign(new Error("no"), { status: 404 })', 'Error: no\nDetails: {"status":404}'],
  [
    'require("node:fs").readFileSync("/missing")',
    "Error: ENOENT: no such file or directory, open '/missing'",
  ],
  [
    'throw new AggregateError([1, 2, 3, 4, 5], "all", { cause: 6 })',
    'AggregateError: all (caused by 1) (caused by 2) (caused by 3) (caused by 4) (and 2 more causes)',
  ],
  [
    'throw [1, 2, 3, 4].reduce((cause, n) => new Error(n, { cause }), 0)',
    'Error: 4 (caused by Error: 3 (caused by Error: 2 (caused by Error: 1 (and 1 more cause))))',
  ],
  [
    'await tools.fail("date")',
    "ToolCallError: no (the error's data is left out: the value is not lossless JSON: found a Date; convert it with toISOString() or getTime())",
  ],
])('a failure says all that the error carries: %s', async (program, headline) => {
  expect(await headlineOf(program)).toBe(headline)
})

test('the details of a failure are bounded', async () => {
  expect(await headlineOf('await tools.fail("x".repeat(1e6))')).toBe(
    `ToolCallError: no\nDetails: "${'x'.repeat(1499)} … (998002 more characters) … ${'x'.repeat(499)}"`,
  )
})
