import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { createCodeRunner } from '../src/index.js'

const workspace = realpathSync(mkdtempSync(join(tmpdir(), 'oda-programs-')))
const files = {
  'esm.mjs': 'export const n = 7; export default 7',
  'lib/index.js': 'for (const name of ["n"]) exports[name] = 7',
  'data.json': '{ "n": 7 }',
  'needy.mjs': 'import "absent-dependency"',
  'node_modules/only-esm/package.json': '{ "type": "module", "exports": { "import": "./main.js" } }',
  'node_modules/only-esm/main.js': 'export const n = 7',
}
for (const [name, text] of Object.entries(files)) {
  mkdirSync(dirname(join(workspace, name)), { recursive: true })
  writeFileSync(join(workspace, name), text)
}
const runner = createCodeRunner()
const bindings = { tools: { echo: async args => args } }
const run = program => runner.run({ program, bindings, mode: 'full-access', workspace })

afterAll(async () => {
  await runner.close()
  rmSync(workspace, { recursive: true })
})

describe('a program returns its value and prints nothing', () => {
  test.each([
    '```typescript\nconst days: number = 7\nreturn days\n```',
    'async (tools) => (await tools.echo({ n: 7 })).n',
    "import { n } from './esm.mjs'\nexport default async function () { return n }",
    "return n\nimport { n } from 'only-esm'",
    "import { n } from './lib'\nreturn n",
    "import data from './data.json' with { type: 'json' }\nreturn data.n",
    "import seven, * as all from './esm.mjs'\nreturn Math.min(seven, all.n)",
    "return (await import('only-esm')).n",
    "return require('./lib').n",
    "import path = require('path')\nreturn path.basename('/a/1234567').length",
    "import type { A } from 'nowhere'\nimport { unused } from 'nowhere'\nimport 'node:os'\nreturn 7",
    'const tools = 3, console = 2, require = 2\nreturn tools + console + require',
  ])('%j', async program => {
    const { value, failure, logs } = await run(program)
    expect({ value, failure, logs }).toEqual({ value: 7, failure: undefined, logs: [] })
  })
})

test('a final call that is not awaited still finishes', async () => {
  const { logs } = await run(
    "async function go() { await tools.echo({}); console.log('end') }\ngo().catch(console.error)",
  )
  expect(logs.map(({ text }) => text)).toEqual(['end'])
})

test.each([
  "import { echo } from 'my-tools'\nreturn echo({})",
  "await import('my-tools')",
  "require('my-tools')",
])('a made-up module is answered with the way to call a tool: %j', async program => {
  const { failure } = await run(program)
  expect(failure.kind).toBe('exception')
  expect(failure.message).toContain(
    "Error: Cannot find module 'my-tools'. Only Node's own modules and the workspace's files and packages can be imported. Tools need no import: call them as await tools.name(args).\n    at program.ts:1:",
  )
})

test('a missing export and a missing dependency are named', async () => {
  const missing = await run("import { nope } from 'node:path'\nnope()")
  expect(missing.failure.message).toContain("SyntaxError: The module 'node:path' has no export named 'nope'")
  expect((await run("import './needy.mjs'")).failure.message).toContain(
    "Cannot find package 'absent-dependency'",
  )
})

test("a failure shows the program's own frames and code", async () => {
  const { failure } = await run(
    '```ts\ntype T = 1\nfunction f(a: any): T { return a.b.c }\nasync () => f({})\n```',
  )
  expect(failure.message).toBe(
    [
      "TypeError: Cannot read properties of undefined (reading 'c')",
      '    at f (program.ts:3:36)',
      '    at program.ts:4:13',
      '',
      '  1 | ```ts',
      '  2 | type T = 1',
      '> 3 | function f(a: any): T { return a.b.c }',
      '    |                                    ^',
      '  4 | async () => f({})',
    ].join('\n'),
  )
})

test('a syntax error is an exception with its place and code', async () => {
  const { failure } = await run('const é = 1\nreturn `wc ${#lines[@]}`')
  expect(failure.kind).toBe('exception')
  expect(failure.message).toMatch(/^SyntaxError: .*\n {4}at program\.ts:2:\d+\n/)
  expect(failure.message).toContain('> 2 | return `wc ${#lines[@]}`')
})

test('an error that only V8 finds has its place too', async () => {
  expect((await run('type A = 1\n\nreturn /(/')).failure.message).toContain('at program.ts:3:8')
})

test('a program that overflows the parser fails alone', async () => {
  const { failure } = await run(`return ${'['.repeat(100_000)}${']'.repeat(100_000)}`)
  expect(failure).toEqual({
    kind: 'exception',
    message:
      'the program is too deeply nested or too complex to parse (the parser ran out of stack or memory); split long expressions into statements and keep large data in a file',
  })
  expect((await run('return 1')).value).toBe(1)
})

test('the deadline ends a parse that would take for ever', async () => {
  const program = `${'f<(a='.repeat(60)}1${')'.repeat(60)}`
  const { failure } = await runner.run({ program, bindings, mode: 'full-access', workspace, timeoutMs: 300 })
  expect(failure.kind).toBe('timeout')
})
