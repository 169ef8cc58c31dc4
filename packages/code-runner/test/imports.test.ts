import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { createConfinement } from '@oda/confinement'
import { afterAll, describe, expect, test } from 'vitest'
import { createCodeRunner } from '../src/index.js'
import { encodeFrame } from '../src/wire/framing.js'

const workspace = realpathSync(mkdtempSync(join(tmpdir(), 'oda-imports-')))
function save(files: Record<string, string | Uint8Array>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(workspace, name)), { recursive: true })
    writeFileSync(join(workspace, name), text)
  }
}
const bindings = { tools: { echo: args => args, fail: () => Promise.reject(new Error('no')) } }
const runner = createCodeRunner()
const run = (program: string) => runner.run({ program, bindings, workspace })

/** The value of a run that printed nothing, not even a warning. */
async function valueOf(program: string) {
  const { value, failure, logs } = await run(program)
  expect({ failure, logs }).toEqual({ failure: undefined, logs: [] })
  return value
}
const failureOf = async (program: string) => (await run(program)).failure?.message

afterAll(async () => {
  await runner.close()
  rmSync(workspace, { recursive: true })
})

test('every kind of file sees the tools, by import, import() and require', async () => {
  const typed = 'async (n: number) => (await tools.echo({ n })).n'
  const plain = typed.replace(': number', '')
  const files = {
    'kinds/a.ts': `export const f = ${typed}`,
    'kinds/b.mts': `export const f = ${typed}`,
    'kinds/c.cts': `import os = require('os')\nexport = { os, f: ${typed} }`,
    'kinds/d.js': `export const f = ${plain}`,
    'kinds/e.mjs': `#!/usr/bin/env node\nexport const f = ${plain}`,
    'kinds/f.cjs': `exports.f = ${plain}; return`,
    'kinds/g.js': `with ({}) module.exports = { f: ${plain} }`,
    'kinds/h.ts': `import { EOL } from 'node:os'\nmodule.exports = { EOL, f: ${typed} }`,
    'kinds/i.ts': Buffer.from(`\ufeff// é\r\nexport const f = ${typed}\r\n`, 'utf16le'),
    "kinds/j (1) #?%20'.ts": `export const f = ${typed}`,
  }
  save(files)
  const paths = Object.keys(files).map(name => JSON.stringify(`./${name}`))
  const all = paths.map((_, n) => n)
  const imports = paths.map((path, n) => `import { f as f${n} } from ${path}\n`).join('')
  expect(await valueOf(`${imports}return Promise.all([${all.map(n => `f${n}(${n})`).join()}])`)).toEqual(all)
  expect(
    await valueOf(`return Promise.all([${paths.join()}].map(async (path, n) => {
      const { f } = require(path)
      return f === (await import(path)).f && f(n)
    }))`),
  ).toEqual(all)
})

test('a file has enums, types, console, ToolCallError and import.meta, and is not the main one', async () => {
  save({
    'scope/types.ts': 'export interface Row {}\nexport type Id = string\nexport enum Level { Low, High }',
    'scope/index.ts': `import type { Absent } from 'nowhere'
      import { type Row, Id, Level } from './types.js'
      export { Row as Line } from './types'
      export { Id, Level }
      if (require.main === module || import.meta.main || !module.parent) throw new Error('main')
      console.warn('loaded', this)
      export const caught = await tools.fail().catch(error => error instanceof ToolCallError)
      export const meta = [import.meta.url, import.meta.dirname, import.meta.resolve('./x'), __filename]`,
  })
  const { value, logs } = await run(`import * as all from './scope'
    return [Object.keys(all), all.Level.High, all.caught, all.meta]`)
  const at = (name: string) => join(workspace, 'scope', name)
  expect(value).toEqual([
    ['caught', 'meta', 'Level'],
    1,
    true,
    [`file://${at('index.ts')}`, at(''), `file://${at('x')}`, at('index.ts')],
  ])
  expect(logs).toMatchObject([{ level: 'warn', text: 'loaded undefined' }])
})

test('every spelling of a file gives its one instance, and the next run reads it afresh', async () => {
  save({
    'one/index.ts': 'export const id = {}, version = 1',
    'package.json': '{ "imports": { "#one": "./one/index.ts" } }',
  })
  symlinkSync('one', join(workspace, 'linked'))
  const program = `const names = ['./one', './one/', './one/index', './one/index.js', './linked/index.ts', '#one',
      __dirname + '/one', new URL('one/index.ts', import.meta.url), require.resolve('./one')]
    const all = await Promise.all(names.map(name => import(name)))
    return [new Set(all.map(({ id }) => id)).size, (await import('./one/index.ts?again')).id === all[0].id, all[0].version]`
  expect(await valueOf(program)).toEqual([1, false, 1])
  save({ 'one/index.ts': 'export const id = {}, version = 2' })
  expect(await valueOf(program)).toEqual([1, false, 2])
})

test('files import one another as ES modules do in Node', async () => {
  save({
    'graph/typed.ts': '',
    'graph/index.mjs': `export * from './count.mjs'; export * from './user.mjs'; export * as path from 'node:path'
      export { default as seven, default } from './slow.mjs'; export { sep } from 'node:path'; order.push('index')`,
    'graph/count.mjs': `export let n = 0; export function add() { n++; return typeof this }; order.push('count')
      export class Box {}; export const tag = ([text]) => text`,
    'graph/slow.mjs': `await new Promise(done => setTimeout(done, 5)); order.push('slow'); export default (function () {})`,
    'graph/even.mjs': `import { odd } from './odd.mjs'; export function even(k) { return k === 0 || odd(k - 1) }`,
    'graph/odd.mjs': `import { even } from './even.mjs'; export const odd = k => k > 0 && even(k - 1), early = even(4)`,
    'graph/user.mjs': `import { n, add, Box, tag, sep } from './index.mjs'
      import * as count from './count.mjs'
      order.push('user')
      add()
      if (n > 5) add()
      const { first = n, [n]: second } = { 1: 'one' }
      export const seen = () => [first, second, n, count.n, { n }, add(), add?.(), new Box() instanceof Box, tag\`t\`, sep,
        (n => n)(-1), ((m = n) => { var n = -2; return [m, n] })(), (function n() { return typeof n })(),
        (() => { { var n = -3 } return n })(), (() => { try { throw -4 } catch (n) { return n } })(),
        (() => { for (const n of [-5]) return n })(), (() => { n: { let n = -6; return n } })(),
        (() => { switch (n) { case 3: let n = -7; return n } })(), (class n { static n = typeof n }).n,
        (() => { try { n = 1 } catch (error) { return error.name } })()]`,
  })
  const body = `globalThis.order = []
    const [all, again] = await Promise.all([load('./graph/index.mjs'), load('./graph/index.mjs')])
    const [{ even }, { early }] = await Promise.all([load('./graph/even.mjs'), load('./graph/odd.mjs')])
    return [order, all === again, all.seen(), all.n, Object.keys(all).sort(), all.seven.name, all.path.sep, even(3), early]`
  // A package's import() is Node's own.
  save({ 'node_modules/native/index.js': "module.exports = name => import('../../' + name)" })
  const nodes = await valueOf(`const load = require('native')\n${body}`)
  // A file that imports TypeScript is not left to Node.
  for (const name of ['index', 'count', 'slow', 'even', 'odd', 'user'])
    appendFileSync(join(workspace, `graph/${name}.mjs`), "\nimport './typed.ts'")
  const ours = await valueOf(`const load = name => import(name)\n${body}`)
  expect(ours).toEqual(nodes)
  expect(ours[0]).toEqual(['count', 'user', 'slow', 'index'])
})

test("a file gets Node's modules, JSON and packages, which then see the tools too", async () => {
  save({
    'node_modules/esm/package.json': '{ "type": "module", "exports": { "import": "./main.js" } }',
    'node_modules/esm/main.js': 'export const sees = typeof tools',
    'uses/node_modules/near/index.js': "exports['se' + 'es'] = typeof tools",
    'uses/data.json': '{ "n": 7 }',
    'uses/sync.ts': `import path, { sep } from 'node:path'
      import data from './data.json' with { type: 'json' }
      import { sees } from 'near'
      export default [path.sep, sep, data.n, sees]`,
    'uses/async.cjs': "module.exports = import('esm')",
  })
  const expected = ['/', '/', 7, 'object']
  expect(await valueOf("import all from './uses/sync'\nreturn all")).toEqual(expected)
  expect(
    await valueOf("return [require('./uses/sync').default, (await require('./uses/async')).sees]"),
  ).toEqual([expected, 'object'])
})

test('CommonJS files keep their cycles and their cache', async () => {
  save({
    'cjs/a.js': "exports.early = 1; exports.b = require('./b'); exports.late = 2",
    'cjs/b.js': "module.exports = Object.keys(require('./a'))",
    'node_modules/loads/index.js': 'module.exports = path => require(path)',
  })
  expect(
    await valueOf(`const a = require('./cjs/a'), path = require.resolve('./cjs/a'), same = require('loads')(path) === a
      delete require.cache[path]
      return [a.b, same, require('./cjs/a') === a]`),
  ).toEqual([['early'], true, false])
})

describe('an error points into the file', () => {
  test('when it is thrown there', async () => {
    save({ 'bad (1)/deep.ts': 'type T = 1\n\nexport function f(a: any): T {\n  return a.b.c\n}' })
    expect(await failureOf("import { f } from './bad (1)/deep'\nreturn [f({})]")).toBe(
      [
        "TypeError: Cannot read properties of undefined (reading 'c')",
        '    at f (bad (1)/deep.ts:4:14)',
        '    at program.ts:2:9',
        '',
        '  2 |',
        '  3 | export function f(a: any): T {',
        '> 4 |   return a.b.c',
        '    |              ^',
        '  5 | }',
      ].join('\n'),
    )
  })

  test.each([
    ['syntax.ts', 'const é: 1 = 1\nconst a = )', 'SyntaxError: Unexpected token', '2:11'],
    ['syntax.js', "export const é = 'é', a = )", 'SyntaxError: Unexpected token', '1:27'],
    ['undeclared.ts', 'type A = 1\n\nexport { nope }', "SyntaxError: Export 'nope' is not defined", '3:10'],
    ['engine.ts', 'type A = 1\n\nexport const a = /(/', 'SyntaxError: Invalid regular expression', '3:18'],
    ['top.js', "import os from 'os'; throw new Error(os.EOL && 'top')", 'Error: top', '1:28'],
    ['top.cjs', '\nnull.x', 'TypeError: Cannot read', '2:6'],
    ['call.ts', 'type A = 1\nexport const a = await tools.fail()', 'ToolCallError: no', '2:30'],
    ['absent.ts', "type A = 1\nimport './nowhere'", "Error: Cannot find module './nowhere'", '2:1'],
    [
      'name.ts',
      "\nimport { no } from './name'\nno()",
      "SyntaxError: The module './name' has no export named 'no'",
      '3:1',
    ],
    ['node.js', "\nimport { no } from 'os'", "SyntaxError: The module 'os' has no export named 'no'", '2:1'],
    ['uncallable.js', "import { EOL } from 'os'\nEOL()", 'TypeError: EOL is not a function', '2:1'],
    [
      'typed.js',
      "import { EOL } from 'os'; import './blank.ts'\nEOL()",
      'TypeError: EOL is not a function',
      '2:1',
    ],
    ['program.ts', '\nthrow new Error("own")', 'Error: own', '2:7'],
  ])('in %s', async (name, text, headline, place) => {
    save({ [name]: text, 'blank.ts': '' })
    const message = await failureOf(`import './${name}'`)
    expect(message?.slice(0, headline.length)).toBe(headline)
    expect(message?.split('\n')[1]).toBe(`    at ${name === 'program.ts' ? './' : ''}${name}:${place}`)
    expect(message).toContain(`| ${text.split('\n').at(-1)}\n`)
  })

  test('with the fix for a wrong path, a wrong name and a program saved as it was', async () => {
    save({ 'orders.ts': 'export const all = 1, open = 2', 'as-run.ts': 'return await tools.fail()' })
    expect(await failureOf("import './ordres'")).toContain(
      "Cannot find module './ordres'. A file's path starts with ./,",
    )
    expect(await failureOf("import { every } from './orders'; every()")).toContain(
      "no export named 'every'. It exports all, open\n",
    )
    expect(await failureOf("import './as-run'")).toContain(
      'SyntaxError: unlike a program, a file cannot return; put its work in an exported function\n    at as-run.ts:1:1',
    )
  })

  test('through the file that imports it, and with the line for a slip', async () => {
    save({ 'outer.ts': "\nimport './inner'", 'inner.ts': 'export const a = `${X:-y}`' })
    const message = await failureOf("import './outer'")
    expect(message).toContain('\n    at inner.ts:1:22\n    at outer.ts:2:1\n')
    expect(message).toMatch(/\nIn backticks, \$\{X:-y\} is JavaScript\./)
  })
})

test("a file's path without its dot is answered with the right spelling", async () => {
  save({ 'lib/dotless.ts': '' })
  expect(await failureOf("import 'lib/dotless.ts'")).toContain(
    "Error: Cannot find module 'lib/dotless.ts'. A file's path starts with ./, as in ./.oda/programs/name.ts. A file that this run writes needs await import().\n",
  )
})

test('require refuses a top-level await before anything runs, and a failed file fails again', async () => {
  save({
    'waits.ts': "import './loud'\nawait 1\nthrow new Error('late')",
    'loud.ts': 'globalThis.ran = (globalThis.ran ?? 0) + 1',
  })
  expect(
    await valueOf(`const seen = []
      try { require('./waits') } catch (error) { seen.push(error.message, globalThis.ran ?? 0) }
      for (const _ of [1, 2]) await import('./waits').catch(error => seen.push(error.message))
      return [...seen, ran]`),
  ).toEqual([
    '"waits.ts" has a top-level await, so require cannot load it. Use import.',
    0,
    'late',
    'late',
    1,
  ])
})

test('a file past a limit is refused alone, and such JavaScript is left to Node', async () => {
  const padding = `/*${' '.repeat(4 * 1024 * 1024)}*/`
  save({
    'huge.ts': padding,
    'huge.mjs': `${padding} export default typeof tools`,
    'nested.ts': `export default ${'['.repeat(100_000)}${']'.repeat(100_000)}`,
    'long.ts': `export default [${'[1],'.repeat(1000)}].length as number`,
  })
  expect(
    await valueOf(`const seen = []
      for (const name of ['huge.ts', 'huge.mjs', 'nested.ts', 'long.ts', 'long.ts?2'])
        seen.push(await import('./' + name).then(all => all.default, error => error.message.split(';')[0]))
      return seen`),
  ).toEqual([
    'Cannot import "huge.ts": it is over the limit of 4194304 bytes',
    'object',
    'Cannot import "nested.ts": the program is too deeply nested or too complex to parse (the parser ran out of stack or memory)',
    1000,
    1000,
  ])
})

test('the files of one run are bounded', async () => {
  save({ 'tiny.ts': '' })
  expect(await failureOf("for (let n = 0; ; n++) await import('./tiny.ts?' + n)")).toContain(
    'Error: Cannot import "tiny.ts": a run can import 2000 files and 33554432 bytes of source and compiled code; import only the files that it needs',
  )
})

test('the deadline ends the parse of a file that would take for ever', async () => {
  save({ 'endless.ts': `${'f<(a='.repeat(60)}1${')'.repeat(60)}` })
  const { failure } = await runner.run({ program: "import './endless'", workspace, timeoutMs: 500 })
  expect(failure?.kind).toBe('timeout')
})

describe('a process that sends its own compile frames', () => {
  const sending = (...bodies: string[]) => {
    const head = JSON.stringify({ type: 'compile', file: join(workspace, 'unsent.ts'), path: 'unsent.ts' })
    const bytes = Buffer.concat(bodies.map(body => encodeFrame(head, body)))
    return `require('node:fs').writeSync(3, Buffer.from('${bytes.toString('hex')}', 'hex'))
      await tools.echo({})
      throw Object.assign(new Error('made up'), { stack: '    at ${join(workspace, 'unsent.ts')}:1:1' })`
  }

  test('is shown nothing of a file that it only names', async () => {
    save({ 'unsent.ts': 'export default "hush"' })
    expect(await failureOf(sending(''))).toBe('Error: made up')
  })

  test.each([
    [['[]'], 'a source is not a string'],
    [['""', '""'], 'a compile frame came before the last was answered'],
  ])('is ended for %j', async (bodies, reason) => {
    expect((await run(sending(...bodies))).failure).toEqual({
      kind: 'protocol',
      message: expect.stringContaining(reason),
    })
  })
})

const usable = (await createConfinement().survey()).filter(report => report.usable)

describe.each(usable.map(report => report.backend))('under %s', backend => {
  const confined = createCodeRunner({ backend, limits: { spares: 0 } })
  const inner = join(workspace, backend)
  afterAll(() => confined.close())
  save({
    [`${backend}/open.ts`]: 'export default await tools.echo({ n: 1 as number })',
    'kept/key.ts': 'export default "hush"',
  })
  symlinkSync('../kept/key.ts', join(inner, 'link.ts'))

  test.each(['read-only', 'workspace-write', 'full-access'] as const)(
    'a file is imported in %s, and a hidden one only with full access',
    async mode => {
      const { value } = await confined.run({
        program: `import open from './open'
          const read = path => import(path).then(all => all.default ?? 'unread', () => 'unread')
          return [open.n, await read('./link.ts'), await read('../kept/key.ts')]`,
        hidden: [join(workspace, 'kept/key.ts')],
        bindings,
        workspace: inner,
        mode,
      })
      const key = mode === 'full-access' ? 'hush' : 'unread'
      expect(value).toEqual([1, key, key])
    },
  )
})
