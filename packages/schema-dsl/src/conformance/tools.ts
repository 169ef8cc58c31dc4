import assert from 'node:assert/strict'
import type { StandardSchemaV1 } from '@standard-schema/spec'
import { type Case, check, pathsOf, string } from './case.js'

export const toolCases: readonly Case[] = [
  check('an adopted DSL schema has the same JSON Schema and violations', async schemas => {
    const compiled = schemas.compileParameters({ a: { ...string, required: true }, b: string })
    for (const side of ['input', 'output'] as const) {
      const adopted = schemas.adopt(compiled, side)
      assert.deepEqual(adopted.jsonSchema, compiled.jsonSchema)
      assert.deepEqual(await adopted.check({ a: 'a' }), { value: { a: 'a' } })
      assert.deepEqual(await adopted.check({ b: 1 }), { violations: compiled.validate({ b: 1 }) })
    }
  }),
  check('an adopted JSON Schema is checked in full, except for what cannot be understood', async schemas => {
    const properties = { n: { $ref: '#/$defs/count' }, lost: { $ref: '#/nowhere' }, s: { pattern: '^a+$' } }
    const adopted = schemas.adopt({ properties, $defs: { count: { type: 'integer', minimum: 1 } } }, 'input')
    assert.deepEqual(await adopted.check({ n: 1, lost: 1 }), { value: { n: 1, lost: 1 } })
    assert.deepEqual(pathsOf((await adopted.check({ n: 0, s: 'b' })).violations), ['n', 's'])
  }),
  check('an adopted Standard Schema hands back what it parsed, or its issues', async schemas => {
    const validate = async (value: unknown): Promise<StandardSchemaV1.Result<number>> =>
      typeof value === 'string'
        ? { value: value.length }
        : { issues: [{ message: 'no', path: ['a', { key: 0 }] }] }
    const adopted = schemas.adopt({ '~standard': { version: 1, vendor: 'test', validate } }, 'input')
    assert.deepEqual(await adopted.check('abc'), { value: 3 })
    assert.deepEqual(await adopted.check(1), { violations: [{ path: 'a[0]', message: 'no' }] })
  }),
  check('declarations name each tool and its types, and keep a description inside its comment', schemas => {
    const inputSchema = {
      type: 'object',
      properties: { path: string, limit: { type: 'integer' } },
      required: ['path'],
    }
    const declared = schemas.declareTools([
      { path: ['fs', 'read-file'], description: 'Reads. */ escaped', inputSchema, outputSchema: string },
    ])
    const code = declared.replace(/\/\*.*?\*\//gs, '')
    for (const part of [
      /\btools\b/,
      /\bfs\b/,
      /["']read-file["']/,
      /path: string/,
      /limit\?: number/,
      /Promise<string>/,
    ]) {
      assert.match(code, part)
    }
    assert.match(declared, /Reads\./)
    assert.doesNotMatch(code, /escaped/)
  }),
  check('an adopted JSON Schema neither fills in defaults nor coerces', async schemas => {
    const adopted = schemas.adopt(
      { type: 'object', properties: { n: { type: 'number', default: 1 } } },
      'input',
    )
    assert.deepEqual(await adopted.check({}), { value: {} })
    assert.deepEqual(pathsOf((await adopted.check({ n: '1' })).violations), ['n'])
  }),
  check('the side picks the JSON Schema of a Standard Schema that transforms', schemas => {
    const jsonSchema = { input: () => ({ type: 'string' }), output: () => ({ type: 'number' }) }
    const validate = (value: unknown): { value: number } => ({ value: Number(value) })
    const schema = { '~standard': { version: 1 as const, vendor: 'test', validate, jsonSchema } }
    assert.equal(schemas.adopt(schema, 'input').jsonSchema.type, 'string')
    assert.equal(schemas.adopt(schema, 'output').jsonSchema.type, 'number')
  }),
  check('declarations leave out no tool, under a shared namespace or none', schemas => {
    const paths = [['git', 'pull'], ['alone'], ['git', 'push']]
    const declared = schemas.declareTools(paths.map(path => ({ path, description: '' })))
    for (const name of paths.flat()) assert.match(declared, new RegExp(`\\b${name}\\b`))
  }),
]
