import { Ajv2020 } from 'ajv/dist/2020.js'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { assertProperty } from '../../../test/property.js'
import { compileSchema } from '../src/index.js'

const SCALARS = {
  string: ['', 'a', 'b'],
  number: [0, 1, 1.5],
  integer: [0, 1, -2],
  boolean: [true, false],
  null: [null],
}
const name = fc.constantFrom('a', 'b', 'type', 'required', 'constructor', '__proto__')
const mapOf = values => fc.array(fc.tuple(name, values), { maxLength: 3 }).map(Object.fromEntries)
const scalarNode = fc.constantFrom(...Object.entries(SCALARS)).chain(([type, values]) =>
  fc.oneof(
    fc.constant({ type }),
    fc.subarray(values, { minLength: 1 }).map(listed => ({ type, enum: listed })),
    fc.constantFrom(...values).map(value => ({ type, const: value })),
  ),
)
const { node, value } = fc.letrec(tie => ({
  node: fc.oneof(
    { maxDepth: 3 },
    scalarNode,
    fc.constantFrom({ type: 'json' }, { type: 'array' }),
    tie('node').map(items => ({ type: 'array', items })),
    fc.array(tie('node'), { minLength: 2, maxLength: 3 }).map(oneOf => ({ oneOf })),
    { weight: 2, arbitrary: tie('object') },
  ),
  property: fc.tuple(tie('node'), fc.boolean()).map(([inner, required]) => ({ ...inner, required })),
  object: fc
    .tuple(mapOf(tie('property')), fc.boolean())
    .map(([properties, additionalProperties]) => ({ type: 'object', properties, additionalProperties })),
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(...Object.values(SCALARS).flat()),
    fc.array(tie('value'), { maxLength: 2 }),
    mapOf(tie('value')),
  ),
}))

/** Values that follow the node most of the way, so that verdicts depend on its inner parts. */
function near(node) {
  let fitting = value
  if (node.oneOf) fitting = fc.oneof(...node.oneOf.map(near))
  else if (node.items) fitting = fc.array(near(node.items), { maxLength: 2 })
  else if (SCALARS[node.type]) fitting = fc.constantFrom(...SCALARS[node.type])
  else if (node.properties) {
    const entries = Object.entries(node.properties).map(([key, inner]) =>
      fc.tuple(fc.constant(key), near(inner)),
    )
    fitting = fc
      .tuple(...entries)
      .chain(all => fc.oneof(fc.constant(all), fc.subarray(all)))
      .map(Object.fromEntries)
  }
  return fc.oneof({ weight: 4, arbitrary: fitting }, value)
}

/** Plain ajv skips `__proto__` and sees an inherited `constructor`, so it gets them under other names. */
const renamed = data => JSON.parse(JSON.stringify(data).replace(/"(__proto__|constructor)"/g, '"x$1"'))

test('verdicts agree with plain ajv on the JSON Schema, which is valid draft 2020-12', () => {
  const ajv = new Ajv2020({ strict: true })
  const verdicts = { true: 0, false: 0 }
  const cases = node.chain(each =>
    fc.tuple(fc.constant(each), fc.array(near(each), { minLength: 12, maxLength: 12 })),
  )
  assertProperty(
    fc.property(cases, ([each, values]) => {
      const schema = compileSchema(each)
      const reference = ajv.compile(renamed(schema.jsonSchema))
      for (const given of values) {
        const violations = schema.validate(given)
        expect(violations.length === 0).toBe(reference(renamed(given)))
        expect(violations.filter(({ message }) => /could not be checked|schema rule/.test(message))).toEqual(
          [],
        )
        verdicts[violations.length === 0]++
      }
    }),
    { seed: 3, numRuns: 400 },
  )
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(1000)
})
