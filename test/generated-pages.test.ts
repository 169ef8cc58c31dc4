import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { errorsPage } from '../tools/docs/errors-page.js'
import { halvesPage } from '../tools/docs/halves-page.js'

test('docs/errors.md is what the catalog generates', () => {
  const page = readFileSync(new URL('../docs/errors.md', import.meta.url), 'utf8')
  expect(page, 'run `pnpm run docs`').toBe(errorsPage())
})

test('docs/halves-protocol.md is what the schemas generate', () => {
  const page = readFileSync(new URL('../docs/halves-protocol.md', import.meta.url), 'utf8')
  expect(page, 'run `pnpm run docs`').toBe(halvesPage())
})
