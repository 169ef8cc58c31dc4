import { describe, expect, test } from 'vitest'
import { conformance } from '../src/conformance.js'
import { createCatalog, defaultCatalog } from '../src/index.js'

const reworded = createCatalog({
  RUN_FAILED: {
    message: ({ kind, message }) => `Lauf gescheitert, ${kind}: ${message}`,
    fix: 'Noch einmal.',
  },
})

describe.each([
  ['the standard catalog', defaultCatalog],
  ['a reworded catalog', reworded],
])('%s', (_, catalog) => {
  test.each(conformance)('$name', check => check.run(() => catalog))
})

test.each([
  ['RUN_FAILED has no message', { message: () => ' ' }],
  ['the message of RUN_FAILED leaves out timeout', { message: ({ message }) => message }],
  ['RUN_FAILED has no fix', { fix: '' }],
  ['the message of RUN_FAILED changed its facts', { message: params => (params.kind += params.message) }],
])('the suite fails a catalog where %s', async (complaint, rewording) => {
  const broken = () => createCatalog({ RUN_FAILED: rewording })
  const outcomes = await Promise.allSettled(conformance.map(check => check.run(broken)))
  expect(outcomes.map(outcome => outcome.reason?.message).join('\n')).toContain(complaint)
})
