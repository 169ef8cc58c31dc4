import assert from 'node:assert/strict'
import type { Catalog } from './catalog.js'
import type { ConformanceCase } from './conformance-case.js'
import { defaultCatalog } from './create-catalog.js'
import { type Code, entries, type ParamsOf } from './entries.js'

export type CatalogFactory = () => Catalog | Promise<Catalog>

function forEveryCode(
  name: string,
  check: (catalog: Catalog, code: Code, example: ParamsOf<Code>) => void,
): ConformanceCase<CatalogFactory> {
  return {
    name,
    async run(factory) {
      const catalog = await factory()
      for (const code of Object.keys(entries) as Code[]) {
        check(catalog, code, structuredClone(entries[code].example))
      }
    },
  }
}

function factsIn(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(factsIn) : []
}

const hasWords = (text: unknown): boolean => typeof text === 'string' && text.trim() !== ''

/** What any catalog must do, in whatever words. */
export const conformance: readonly ConformanceCase<CatalogFactory>[] = [
  forEveryCode('every code has a message', (catalog, code, example) => {
    assert.ok(hasWords(catalog.message(code, example)), `${code} has no message`)
  }),
  forEveryCode('a message names the facts that the standard one names', (catalog, code, example) => {
    const standard = defaultCatalog.message(code, example)
    const message = catalog.message(code, example)
    // Some parameters only choose between wordings, and are not there to be named.
    for (const fact of factsIn(example).filter(candidate => standard.includes(candidate))) {
      assert.ok(message.includes(fact), `the message of ${code} leaves out ${fact}`)
    }
  }),
  forEveryCode('a message is made anew from the facts of each call', (catalog, code, example) => {
    const standard = defaultCatalog.message(code, example)
    catalog.message(code, example)
    for (const [name, fact] of Object.entries(example)) {
      if (typeof fact !== 'string' || !standard.includes(fact)) continue
      const other = { ...example, [name]: 'another' }
      if (defaultCatalog.message(code, other) !== standard.replaceAll(fact, 'another')) continue
      assert.ok(
        catalog.message(code, other).includes('another'),
        `the message of ${code} ignores a new ${name}`,
      )
    }
  }),
  forEveryCode('a message shows no fact that it failed to put into words', (catalog, code, example) => {
    const standard = defaultCatalog.message(code, example)
    const message = catalog.message(code, example)
    for (const slip of ['undefined', 'NaN', '[object Object]'].filter(text => !standard.includes(text))) {
      assert.ok(!message.includes(slip), `the message of ${code} shows ${slip}`)
    }
  }),
  forEveryCode('every code has a fix', (catalog, code) => {
    assert.ok(hasWords(catalog.fix(code)), `${code} has no fix`)
  }),
  forEveryCode('wording a message leaves its facts unchanged', (catalog, code, example) => {
    catalog.message(code, example)
    assert.deepEqual(example, entries[code].example, `the message of ${code} changed its facts`)
  }),
]
