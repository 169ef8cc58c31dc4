import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import type { JsonSchema } from '@oda/protocol'
import { compileParameters, compileSchema, createSchemas } from '@oda/schema-dsl'
import { beside, inMs, type Table } from './figures.js'
import { median, timed } from './measure.js'
import { rowsOf } from './rows.js'

const SAMPLES = 21

type Accepts = (value: unknown) => boolean

interface Shape {
  readonly jsonSchema: JsonSchema
  readonly accepts: Accepts
  /** Valid values. One sample checks each of them `rounds` times. */
  readonly values: readonly unknown[]
  readonly rounds: number
  readonly invalid: unknown
}

// The very ajv that schema-dsl depends on, with its default options.
const { Ajv2020 } = createRequire(import.meta.resolve('@oda/schema-dsl'))('ajv/dist/2020.js') as {
  Ajv2020: new () => { compile(schema: JsonSchema): Accepts }
}

function fromDsl(schema: ReturnType<typeof compileSchema>): Pick<Shape, 'jsonSchema' | 'accepts'> {
  return { jsonSchema: schema.jsonSchema, accepts: value => schema.validate(value).length === 0 }
}

function fromJsonSchema(jsonSchema: JsonSchema): Pick<Shape, 'jsonSchema' | 'accepts'> {
  const adopted = createSchemas().adopt(jsonSchema, 'input')
  return { jsonSchema, accepts: value => 'value' in adopted.check(value) }
}

function tree(levels: number): unknown {
  return { name: `level ${levels}`, children: levels > 0 ? [1, 2, 3].map(() => tree(levels - 1)) : [] }
}

const shapes: Readonly<Record<string, () => Shape>> = {
  '10 MB of rows': () => ({
    ...fromDsl(
      compileSchema({
        type: 'array',
        items: {
          type: 'object',
          additionalProperties: false,
          properties: {
            id: { type: 'integer', required: true },
            name: { type: 'string', required: true },
            email: { type: 'string' },
            balance: { type: 'number' },
            active: { type: 'boolean' },
          },
        },
      }),
    ),
    values: [rowsOf(10_000_000)],
    rounds: 3,
    invalid: [{ id: 1 }],
  }),
  'A list of unions': () => ({
    ...fromDsl(
      compileSchema({
        type: 'array',
        items: {
          oneOf: [{ type: 'string' }, { type: 'number' }, { type: 'array', items: { type: 'string' } }],
        },
      }),
    ),
    values: [Array.from({ length: 100_000 }, (_, id) => [id, `item ${id}`, ['a', 'b']][id % 3])],
    rounds: 3,
    invalid: [null],
  }),
  'The arguments of one call': () => ({
    ...fromDsl(
      compileParameters({
        query: { type: 'string', required: true },
        order: { type: 'string', enum: ['newest', 'oldest'] },
        limit: { type: 'integer' },
      }),
    ),
    values: Array.from({ length: 1000 }, (_, limit) => ({ query: `word ${limit}`, order: 'oldest', limit })),
    rounds: 300,
    invalid: { order: 'oldest' },
  }),
  'A tree under a recursive JSON Schema': () => ({
    ...fromJsonSchema({
      type: 'object',
      properties: { name: { type: 'string' }, children: { type: 'array', items: { $ref: '#' } } },
      required: ['name', 'children'],
    }),
    values: [tree(9)],
    rounds: 5,
    invalid: { name: 'root', children: [{}] },
  }),
}

function sample(accepts: Accepts, { values, rounds }: Shape): Promise<number> {
  return timed(() => {
    for (let round = 0; round < rounds; round++) assert.ok(values.every(accepts), 'a valid value was refused')
  })
}

/** schema-dsl beside bare ajv with the same JSON Schema, on valid data, once both have compiled. */
export async function validation(): Promise<Table> {
  const table = [['Valid data', 'Checks', 'schema-dsl', 'Bare ajv']]
  for (const [name, make] of Object.entries(shapes)) {
    const shape = make()
    const validate = new Ajv2020().compile(shape.jsonSchema)
    const bare: Accepts = value => validate(value)
    assert.deepEqual([shape.accepts(shape.invalid), bare(shape.invalid)], [false, false])
    const samples: number[] = []
    const floors: number[] = []
    for (let turn = 0; turn < SAMPLES; turn++) {
      floors.push(await sample(bare, shape))
      samples.push(await sample(shape.accepts, shape))
    }
    const [ours, floor] = [median(samples), median(floors)]
    const checks = (shape.rounds * shape.values.length).toLocaleString('en')
    table.push([name, checks, beside(ours, floor), inMs(floor)])
  }
  return table
}
