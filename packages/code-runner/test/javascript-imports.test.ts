import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { createCodeRunner } from '../src/index.js'

const workspace = realpathSync(mkdtempSync(join(tmpdir(), 'oda-javascript-')))
function save(files: Record<string, string | Uint8Array>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(workspace, name)), { recursive: true })
    writeFileSync(join(workspace, name), text)
  }
}
const runner = createCodeRunner()
const run = (program: string) =>
  runner.run({ program, bindings: { tools: { echo: args => args } }, workspace })

/** The value of a run that printed nothing, not even a warning. */
async function valueOf(program: string) {
  const { value, failure, logs } = await run(program)
  expect({ failure, logs }).toEqual({ failure: undefined, logs: [] })
  return value
}

afterAll(async () => {
  await runner.close()
  rmSync(workspace, { recursive: true })
})

const COUNT = 'globalThis.runs = (globalThis.runs ?? 0) + 1;'
save({
  'package.json': JSON.stringify({
    name: 'app',
    type: 'module',
    exports: './core.js',
    imports: { '#env': { import: './esm.js', require: './cjs.cjs' }, '#typed': { import: './typed.ts' } },
  }),
  'core.js': `${COUNT} export class AppError extends Error {}`,
  'esm.js': "export default 'esm'",
  'cjs.cjs': "module.exports = 'cjs'",
  'typed.ts': `${COUNT} export enum Level { Low, High }`,
  'node_modules/loader/package.json': '{ "type": "module", "exports": { "import": "./main.js" } }',
  'node_modules/loader/main.js': 'export const load = path => import(path)',
})

describe('JavaScript that Node can load', () => {
  test('is one instance by path, by its own name, from a package, through a link and from TypeScript', async () => {
    save({
      'self.js': "export * from 'app'",
      'user.ts': "export * from './core'",
      'member/index.js': "export * from '../core.js'",
    })
    symlinkSync('../member', join(workspace, 'node_modules/member'))
    expect(
      await valueOf(`import { load } from 'loader'
        const all = [require('./user'), await import('./core.js'), await import('./self.js'), await import('member'),
          await load(__dirname + '/core.js'), await import('./user.ts')]
        return [new Set(all.map(each => each.AppError)).size, runs]`),
    ).toEqual([1, 1])
  })

  test.each([
    ['has import conditions', "export { default } from '#env'", 'esm'],
    ['has no require', 'export default [typeof require, typeof module]', ['undefined', 'undefined']],
    [
      'resolves an ES-only package',
      "export default import.meta.resolve('loader').split('/').pop()",
      'main.js',
    ],
    ['keeps its query', "export default import.meta.url.split('?')[1]", 'v=2'],
    ['can eval an import', "import { sep } from 'node:path'; export default eval('sep')", '/'],
    ['can have its own tools', 'const tools = 1; export default tools', 1],
    [
      'may name TypeScript in a comment',
      "// import './typed.ts'\nexport default typeof require",
      'undefined',
    ],
    ['awaits a later sibling', "export { default } from './waits.js'; import './settles.js'", 5],
    [
      'resolves a path of TypeScript',
      "export const load = name => import(name); export default import.meta.resolve('./typed.ts').slice(0, 5)",
      'file:',
    ],
  ])('%s', async (_, text, expected) => {
    save({
      'case.js': text,
      'waits.js': 'export default await new Promise(done => (globalThis.settle = done))',
      'settles.js': 'settle(5)',
    })
    expect(await valueOf("return (await import('./case.js?v=2')).default")).toEqual(expected)
  })

  test('goes through a hook in require.extensions, as TypeScript then does', async () => {
    save({ 'hooked/package.json': '{ "type": "commonjs" }', 'hooked/a.js': 'export <a>', 'hooked/b.ts': '' })
    expect(
      await valueOf(`require.extensions['.js'] = require.extensions['.ts'] = module => (module.exports = 'hooked')
        return [require('./hooked/a'), require('./hooked/b.ts')]`),
    ).toEqual(['hooked', 'hooked'])
  })

  test("is not compiled, so it counts for nothing in a run's limits", async () => {
    save({ 'large.js': `/*${' '.repeat(4_000_000)}*/ export default typeof require` })
    expect(
      await valueOf(`for (let n = 0; n < 5; n++) await import('./large.js?' + n)
        return [(await import('./large.js')).default, (await import('./typed.ts')).Level.High]`),
    ).toEqual(['undefined', 1])
  })

  test.each([
    ['throws.js', "await import('./throws.js')", 'throw new SyntaxError()'],
    ['throws.cjs', "await import('./throws.cjs')", 'throw new SyntaxError()'],
    ['lazy.js', "await import('./lazy.js')", "await import('./absent.js')"],
    ['required.js', "require('./required.js')", 'throw new SyntaxError()'],
  ])('runs once though it fails, in %s', async (name, first, failing) => {
    save({ [name]: `${COUNT} ${failing}` })
    expect(
      await valueOf(`let failed = 0
        try { ${first} } catch { failed++ }
        await import('./${name}').catch(() => failed++)
        return [failed, runs]`),
    ).toEqual([2, 1])
  })
})

test('the bindings become hidden globals only once a file is imported', async () => {
  expect(
    await valueOf(`await import('loader')
      const before = 'tools' in globalThis
      await import('./esm.js')
      return [before, globalThis.tools === tools, Object.keys(globalThis).includes('tools')]`),
  ).toEqual([false, true, false])
})

test.each(['{}', '{ "type": "commonjs" }'])('ES syntax works under a package.json of %s', async manifest => {
  save({
    'other/package.json': manifest,
    'other/a.js': "export { n } from './b.js'",
    'other/b.js': 'export const n = typeof ToolCallError, load = name => import(name)',
  })
  expect(await valueOf("return (await import('./other/a.js')).n")).toBe('function')
  expect(await valueOf("return require('./other/a.js').n")).toBe('function')
})

test('CommonJS works under a package.json of "type": "module"', async () => {
  save({ 'old.js': "const { sep } = require('node:path')\nmodule.exports = { sep }" })
  expect(await valueOf("import { sep } from './old.js'\nreturn sep")).toBe('/')
})

test('JavaScript reaches the one instance of a TypeScript file in every way', async () => {
  save({
    'static.js': "export * from './between.js'",
    'between.js': "export * from '#typed'",
    'lazily.js':
      "export const load = () => import('./typed.js'), far = () => import('./static.js'), kind = typeof require",
    'computed.cjs': 'exports.load = name => import(`./${name}.ts`)',
    'requires.cjs': "module.exports = require('./typed')",
    'creates.js':
      "import { createRequire } from 'module'; export default createRequire(import.meta.url)('./typed.ts')",
  })
  expect(
    await valueOf(`import { load, far, kind } from './lazily.js'
      const all = [await load(), await far(), await import('./static.js'), await require('./computed.cjs').load('typed'),
        require('./requires.cjs'), (await import('./creates.js')).default, await import('./typed.ts')]
      return [all.map(({ Level }) => Level === all[0].Level && Level.High), runs, kind]`),
  ).toEqual([[1, 1, 1, 1, 1, 1, 1], 1, 'undefined'])
})

test('JavaScript that Node cannot link is loaded all the same, and what it imports runs once', async () => {
  save({
    'unlinked/data.json': '{ "n": 1 }',
    'unlinked/a.js':
      "import '../core.js'; import data from './data.json'; export { b } from './b.js'; export const a = data.n",
    'unlinked/b.js': "import './a.js'; import { two } from './names.cjs'; export const b = two",
    'unlinked/names.cjs': "exports['t' + 'wo'] = 2",
    'unlinked/short.js': "export * from '../core'; export { default } from './wide.js'",
    'unlinked/wide.js': Buffer.from('\ufeffexport default 3', 'utf16le'),
  })
  expect(
    await valueOf(`import { a, b } from './unlinked/a.js'
      return [a, b, require('./unlinked/short.js').default, (await import('app'), runs)]`),
  ).toEqual([1, 2, 3, 1])
  expect(
    await valueOf("const { a, b } = require('./unlinked/a.js')\nreturn [a, b, (require('app'), runs)]"),
  ).toEqual([1, 2, 1])
})

test("a TypeScript file has import conditions and Node's import.meta", async () => {
  save({
    'meta.ts': `import env from '#env'
      export default [env, require('#env'), import.meta.resolve('loader').split('/').pop(), import.meta.url.split('/').pop()]`,
  })
  expect(
    await valueOf("return [require('./meta').default, (await import('./meta.ts?v=2')).default]"),
  ).toEqual([
    ['esm', 'cjs', 'main.js', 'meta.ts'],
    ['esm', 'cjs', 'main.js', 'meta.ts?v=2'],
  ])
})

test.each([
  [
    'a (1)/é.js',
    "(await import('./a (1)/é.js?v=2')).f()",
    '\nexport const f = () => null.x',
    'f (a (1)/é.js:2:29)',
  ],
  [
    'a (1)/b.cjs',
    "require('./a (1)/b.cjs')()",
    '\r\nmodule.exports = function f() { null.x }',
    'f (a (1)/b.cjs:2:38)',
  ],
  ['syntax.cjs', "await import('./syntax.cjs')", '\nconst a = )', 'syntax.cjs:2:11'],
  ['syntax.js', "require('./syntax.js')", '\nexport const a = )', 'syntax.js:2:18'],
  ['inner.js', "await import('./outer.js')", '\nexport const a = )', 'inner.js:2:18'],
  ['typeless/a.js', "await import('./typeless/a.js')", '\nexport const a = )', 'typeless/a.js:2:18'],
  ['typeless/b.js', "require('./typeless/b.js')", '\nexport const a = )', 'typeless/b.js:2:18'],
  ['typeless/c.js', "await import('./typeless/c.js')", '\nconst a = )', 'typeless/c.js:2:11'],
  ['unnamed.js', "require('./unnamed.js')", "\nimport { no } from './esm.js'", 'unnamed.js:2:1'],
  ['deep.js', "require('./outer.cjs')", '\nexport const a = )', 'deep.js:2:18'],
  ['missing.js', "await import('./missing.js')", "\nimport 'nowhere'", 'missing.js:2:1'],
  ['missing.cjs', "require('./missing.cjs')", "\nrequire('nowhere')", 'missing.cjs:2:1'],
])('an error points into %s', async (name, program, text, frame) => {
  save({
    [name]: text,
    'outer.js': "import './inner.js'",
    'outer.cjs': "require('./deep.js')",
    'typeless/package.json': '{}',
  })
  const message = (await run(program)).failure?.message
  expect(/^ {4}at (?:Module\.)?(.*)/m.exec(message ?? '')?.[1]).toBe(frame)
  expect(message).toContain(`> 2 | ${text.trim()}\n`)
})
