import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { nest, number, object, referenceBomb, schemas, string } from './helpers.js'

const tsc = fileURLToPath(new URL('../../../node_modules/.bin/tsc', import.meta.url))
const tool = (path, inputSchema, outputSchema, description = '') => ({
  path,
  description,
  inputSchema,
  outputSchema,
})

function expectCompiles(tools, accepted, refused: string[]) {
  const cwd = mkdtempSync(join(tmpdir(), 'oda-declare-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  const uses = [...accepted, ...refused.map(use => `// @ts-expect-error\n${use}`)].join(';\n')
  const source = `${schemas.declareTools(tools)}async function program() {\n${uses}\n}\n`
  writeFileSync(join(cwd, 'use.ts'), source)
  const { stdout, status } = spawnSync(tsc, ['--noEmit', '--strict', 'use.ts'], { cwd, encoding: 'utf8' })
  expect({ stdout, status }, source).toEqual({ stdout: '', status: 0 })
}

test('declarations are compact, with descriptions, constraints and defaults as comments', () => {
  const limit = { type: 'integer', description: 'Lines.', minimum: 1, default: 20 }
  const read = tool(
    ['fs', 'read'],
    object({ path: string, limit }, { required: ['path'] }),
    string,
    'Reads a file.',
  )
  expect(schemas.declareTools([read, tool(['now'])])).toBe(`declare const tools: {
  fs: {
    /** Reads a file. */
    read(args: {
      path: string
      /** Lines. @integer @minimum 1 @default 20 */
      limit?: number
    }): Promise<string>
  }
  now(args?: { [key: string]: unknown }): Promise<unknown>
}
`)
})

test('a tool that lists no arguments takes none, unless it allows others', () => {
  const tools = [
    tool(['none'], { type: 'object', properties: {} }),
    tool(['open'], { type: 'object', properties: {}, additionalProperties: true }),
    tool(['unlisted'], { type: 'object' }),
  ]
  const accepted = ['tools.none()', 'tools.none({})', 'tools.open({ a: 1 })', 'tools.unlisted({ a: 1 })']
  expectCompiles(tools, accepted, ['tools.none({ a: 1 })'])
})

test('the types accept good calls and refuse bad ones', () => {
  const input = object({
    filter: { anyOf: [object({ q: string }, { required: ['q'] }), { type: 'null' }] },
    again: { $ref: '#/properties/filter/anyOf/0' },
    lost: { $ref: '#/nowhere' },
    pair: { type: 'array', items: [string, number], additionalItems: false, minItems: 1 },
    tags: { type: 'array', items: { enum: ['a', -1, null] } },
    counts: { type: 'object', additionalProperties: number },
    open: object({ a: string }, { additionalProperties: number }),
    maybe: { type: 'string', nullable: true },
  })
  const either = object({ a: string, b: string }, { oneOf: [{ required: ['a'] }, { required: ['b'] }] })
  expectCompiles(
    [tool(['find'], input, { type: 'array', items: string }), tool(['either'], either)],
    [
      'const found: string[] = await tools.find()',
      `tools.find({ again: { q: '' }, lost: 1, pair: ['a'], tags: [-1], counts: { x: 1 }, open: { a: '', b: 1 }, maybe: null })`,
      `tools.either({ b: '' })`,
    ],
    [
      'tools.find({ again: null })',
      `tools.find({ pair: ['a', 1, 2] })`,
      `tools.find({ tags: ['b'] })`,
      `tools.find({ counts: { x: '' } })`,
      'tools.find({ fitler: null })',
      'tools.either()',
      `const text: string = await tools.either({ a: '' })`,
    ],
  )
})

test('odd names and descriptions stay text', () => {
  const text = 'ends */ here\n// @ts-expect-error\u2028"`${x}` \\ *'
  const names = ['get-sum', 'new', 'delete', '__proto__', 'constructor', 'get', 'readonly', '', '1', text]
  const odd = { description: text, default: text, pattern: text, const: text }
  const input = object(Object.fromEntries(names.map(name => [name, odd])))
  const args = JSON.stringify(Object.fromEntries(names.map(name => [name, text])))
  expectCompiles(
    names.map(name => tool([name], input, undefined, text)),
    names.map(name => `tools[${JSON.stringify(name)}](${args})`),
    ['new tools()'],
  )
})

test('a path may be both a tool and a prefix of others', () => {
  expectCompiles(
    [tool(['git', 'log']), tool(['git'], object({ a: string })), tool(['git', 'name'])],
    [`tools.git({ a: '' })`, 'tools.git.log()', 'tools.git.name()'],
    ['tools.git({ a: 1 })'],
  )
})

test('recursive schemas become named types that do not clash', () => {
  const tree = value => ({
    $ref: '#/$defs/Node',
    $defs: { Node: object({ value, children: { type: 'array', items: { $ref: '#/$defs/Node' } } }) },
  })
  const json = { anyOf: [string, { $ref: '#' }, { type: 'object', additionalProperties: { $ref: '#' } }] }
  expect(schemas.declareTools([tool(['a'], tree(string))])).toContain(
    'type A_Node = { value?: string; children?: A_Node[] }',
  )
  expectCompiles(
    [
      tool(['a-b'], tree(string), json),
      tool(['a_b'], tree(number)),
      tool(['1'], object({ me: { $ref: '#' } })),
    ],
    [
      `tools['a-b']({ children: [{ value: '' }] })`,
      'tools.a_b({ children: [{ value: 1 }] })',
      'tools[1]({ me: {} })',
    ],
    [`tools.a_b({ children: [{ children: [{ value: '' }] }] })`],
  )
})

test('a reference bomb and a very deep schema stay small', () => {
  const tools = [
    tool(
      ['bomb'],
      referenceBomb(60, ref => object({ a: ref(), b: ref() })),
    ),
    tool(
      ['deep'],
      nest(10_000, a => object({ a }), string),
    ),
  ]
  expect(schemas.declareTools(tools).length).toBeLessThan(5000)
  expectCompiles(tools, ['tools.bomb({ a: { b: {} } })'], ['tools.deep({ a: { a: 1 } })'])
})

test('an alias and .raw repeat nothing, and take the same arguments', () => {
  const input = object({ a: number }, { required: ['a'] })
  const sum = {
    ...tool(['my-srv', 'get-sum'], input, number, 'Adds.'),
    plainPath: ['my_srv', 'get_sum'],
    hasRaw: true,
  }
  const others = [
    tool(['my-srv', 'plain']),
    { ...tool(['my-srv', '$get']), plainPath: ['my_srv', '_get'] },
    { ...tool(['top'], input), hasRaw: true },
    tool(['top', 'under']),
  ]
  expect(schemas.declareTools([sum]).split('type WithRaw')[0]).toBe(`declare const tools: {
  "my-srv": WithRaw<{
    /** Adds. */
    "get-sum"(args: { a: number }): Promise<number>
    get_sum: typeof tools["my-srv"]["get-sum"]
  }>
  my_srv: typeof tools["my-srv"]
}
`)
  const accepted = [
    'const n: number = await tools.my_srv.get_sum({ a: 1 })',
    '(await tools.my_srv.get_sum.raw({ a: 1 })).content',
    'tools["my-srv"]["get-sum"].raw({ a: 1 })',
    'tools.my_srv.plain()',
    'tools.my_srv._get()',
    'tools.top.raw({ a: 1 })',
    'tools.top.under()',
  ]
  const refused = [
    'tools.my_srv.get_sum({})',
    'tools.my_srv.get_sum.raw({ a: "1" })',
    'tools.my_srv.plain.raw()',
  ]
  expectCompiles([sum, ...others], accepted, refused)
})

test('a result that repeats an object type does not repeat its comments', () => {
  const row = object({ id: { ...string, description: 'Its key.' } })
  expect(schemas.declareTools([tool(['put'], row, row)])).toBe(`declare const tools: {
  put(args?: {
    /** Its key. */
    id?: string
  }): Promise<{ id?: string }>
}
`)
})

test('a form of a result that only an argument selects has a signature of its own', () => {
  const job = { ...object({ id: number }, { required: ['id'] }), description: 'Only with background.' }
  expect(
    schemas.declareTools([tool(['run'], object({ a: number }), { anyOf: [number, job] }, 'Runs.')]),
  ).toBe(`declare const tools: {
  run(args: { background: true; [key: string]: unknown }): Promise<{ id: number }>
  /** Runs. */
  run(args?: { a?: number }): Promise<number>
}
`)
})
