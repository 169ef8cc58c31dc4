import { expect, test } from 'vitest'
import { withFewDescriptors } from '../../../test/few-descriptors.js'

test('a check that could not load its library refuses the value, and the next one works', async () => {
  const printed = await withFewDescriptors(`
    import { createSchemas } from ${JSON.stringify(new URL('../dist/index.js', import.meta.url).href)}
    const results = []
    for (const schema of [{ type: 'number' }, { pattern: '^(a+)+$' }]) {
      const adopted = createSchemas().adopt(schema, 'input')
      const check = () => adopted.check('b').violations?.[0].message
      results.push(await withFree(0, check), check())
    }
    console.log(JSON.stringify(results))`)
  expect(printed).toEqual([
    expect.stringMatching(/could not be checked.*too many open files/),
    'must be a number, not the string "b"',
    expect.stringMatching(/could not be checked.*too many open files/),
    'must match the pattern ^(a+)+$, which the string "b" does not',
  ])
})
