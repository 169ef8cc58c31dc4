import { expect, test } from 'vitest'
import * as z from 'zod'
import { problems, schemas } from './helpers.js'

const standard = props => ({ '~standard': { version: 1, vendor: 'test', ...props } })

test('a Standard Schema gives its parsed value, or its issues with paths', () => {
  const schema = z.object({ rows: z.array(z.string('must be text')), limit: z.number().default(5) })
  expect(schemas.adopt(schema, 'input').check({ rows: [] })).toEqual({ value: { rows: [], limit: 5 } })
  expect(problems(schema, { rows: [1] })).toEqual(['rows[0] must be text'])
  expect(problems(schema, { rows: Array(100).fill(1) })).toHaveLength(21)
})

test('an asynchronous schema is awaited', async () => {
  const schema = standard({
    validate: async () => ({ issues: [{ path: [{ key: 'a' }, 0], message: 'is taken' }] }),
  })
  expect(await schemas.adopt(schema, 'input').check({})).toEqual({
    violations: [{ path: 'a[0]', message: 'is taken' }],
  })
})

test('a schema whose own code fails refuses the value', async () => {
  const schema = standard({ validate: () => Promise.reject(new Error('boom')) })
  expect(await schemas.adopt(schema, 'input').check({})).toEqual({
    violations: [{ path: '', message: 'could not be checked against the schema: boom' }],
  })
})

test('each side has its own JSON Schema, and a transform leaves only its field open', () => {
  const schema = z.object({ a: z.string().transform(Number), b: z.number() })
  expect(schemas.adopt(schema, 'input').jsonSchema.properties).toEqual({
    a: { type: 'string' },
    b: { type: 'number' },
  })
  expect(schemas.adopt(schema, 'output').jsonSchema.properties).toEqual({ a: {}, b: { type: 'number' } })
})

test('without a working converter the JSON Schema is open', () => {
  const validate = value => ({ value })
  const input = () => {
    throw new Error('unsupported')
  }
  expect(schemas.adopt(standard({ validate }), 'output').jsonSchema).toEqual({})
  expect(schemas.adopt(standard({ validate, jsonSchema: { input } }), 'input').jsonSchema).toEqual({
    type: 'object',
  })
})
