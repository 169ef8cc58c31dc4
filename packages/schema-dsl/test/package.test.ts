import { execFileSync, spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { runInNewContext } from 'node:vm'
import { build } from 'esbuild'
import { expect, test } from 'vitest'

const here = path => fileURLToPath(new URL(path, import.meta.url))

function runModule(source) {
  const flags = ['--expose-gc', '--conditions=@oda/source', '--import=tsx', '--input-type=module']
  return JSON.parse(
    execFileSync(process.execPath, flags, { cwd: here('..'), input: source, encoding: 'utf8' }),
  )
}

test('types are inferred from a schema literal', () => {
  const flags =
    '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target es2023 --types node --customConditions @oda/source'
  const tsc = here('../../../node_modules/.bin/tsc')
  const { stdout, status } = spawnSync(tsc, [...flags.split(' '), here('fixtures/types.ts')], {
    cwd: here('../../..'),
    encoding: 'utf8',
  })
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 })
})

test('ajv loads at the first validation, and re2js at the first pattern that needs it', () => {
  const steps = runModule(`
    import { createRequire } from 'node:module'
    import { compileSchema, createSchemas } from './src/index.ts'
    const files = () => Object.keys(createRequire(process.cwd() + '/').cache)
    const loaded = () => ['ajv', 're2js'].filter(name => files().some(file => file.includes('node_modules/' + name + '/')))
    const schema = compileSchema({ type: 'string' })
    const steps = [loaded()]
    schema.validate('a')
    steps.push(loaded())
    createSchemas().adopt({ pattern: '(a+)+$' }, 'input').check('a')
    console.log(JSON.stringify([...steps, loaded()]))`)
  expect(steps).toEqual([[], ['ajv'], ['ajv', 're2js']])
})

test('a schema that was used and dropped is freed', () => {
  const alive = runModule(`
    import { compileSchema, createSchemas } from './src/index.ts'
    const schemas = createSchemas()
    const refs = Array.from({ length: 100 }, (_, n) => {
      const schema = compileSchema({ type: 'integer', const: n })
      schemas.adopt(schema, 'input').check(0)
      return new WeakRef(schema.validate)
    })
    await new Promise(resolve => setImmediate(resolve))
    gc()
    console.log(refs.filter(ref => ref.deref()).length)`)
  // The engine's own caches may hold the last few.
  expect(alive).toBeLessThan(10)
})

test('a browser bundle validates without Node', async () => {
  const { outputFiles } = await build({
    entryPoints: [here('../src/index.ts')],
    bundle: true,
    write: false,
    platform: 'browser',
    conditions: ['@oda/source'],
    globalName: 'dsl',
  })
  const use = `JSON.stringify([
    dsl.compileParameters({ a: { type: 'string', default: 'a' } }).validate({ a: 1 }),
    dsl.createSchemas().adopt({ pattern: '(a+)+$' }, 'input').check('b').violations.length,
  ])`
  expect(JSON.parse(runInNewContext(`${outputFiles[0].text};${use}`))).toEqual([
    [{ path: 'a', message: 'must be a string, not the number 1' }],
    1,
  ])
})
