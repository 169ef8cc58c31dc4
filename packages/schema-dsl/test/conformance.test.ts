import { expect, test } from 'vitest'
import { conformance } from '../src/conformance.js'
import { createSchemas } from '../src/index.js'

for (const each of conformance) test(each.name, () => each.run(createSchemas))

test.each([
  [
    'drops the label',
    real => ({ compileParameters: parameters => real.compileParameters(parameters) }),
    "a refusal starts with the caller's label, and has no prefix without one",
  ],
  [
    'stops at the first violation',
    real => ({
      compileParameters(parameters, place) {
        const schema = real.compileParameters(parameters, place)
        return { ...schema, validate: value => schema.validate(value).slice(0, 1) }
      },
    }),
    'every violation is reported, with its path',
  ],
  [
    'copies a node before checking it',
    real => ({ compileSchema: (node, place) => real.compileSchema({ ...node }, place) }),
    'a getter is refused, by rule and path',
  ],
  [
    'adopts without checking',
    () => ({ adopt: jsonSchema => ({ jsonSchema, check: value => ({ value }) }) }),
    'an adopted JSON Schema is checked in full, except for what cannot be understood',
  ],
])('the suite fails a layer that %s', async (_fault, spoil, name) => {
  const broken = options => ({ ...createSchemas(options), ...spoil(createSchemas(options)) })
  await expect(conformance.find(each => each.name === name).run(broken)).rejects.toMatchObject({
    code: 'ERR_ASSERTION',
  })
})
