import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { examplesIn } from '../tools/docs/markdown.js'
import { root } from '../tools/root.js'
import { brokenLinksIn, runExample } from './markdown.js'
import { tempFolder } from './temp-folder.js'

const pages = [
  'README.md',
  ...readdirSync(join(root, 'docs')).map(name => `docs/${name}`),
  ...readdirSync(join(root, 'packages')).map(name => `packages/${name}/README.md`),
].filter(page => page.endsWith('.md') && existsSync(join(root, page)))

describe.each(pages)('%s', page => {
  test('its relative links lead somewhere', () => {
    expect(brokenLinksIn(join(root, page))).toEqual([])
  })

  test.each(examplesIn(readFileSync(join(root, page), 'utf8')))('example %$ ($lang) works', runExample)
})

describe('the checks themselves', () => {
  test.each([
    ['a module that throws', '```js\nthrow new Error("boom")\n```', 'Error: boom'],
    ['other output than the page shows', '```js\nconsole.log(1)\n```\n\n```text\n2\n```', `'1' to be '2'`],
    ['a program that fails', '```ts program\nthrow new Error("boom")\n```', 'code run failed (exception)'],
  ])('catch %s', (_, markdown, complaint) => {
    expect(() => examplesIn(markdown).forEach(runExample)).toThrow(complaint)
  })

  test('catch a link to a missing file or heading', () => {
    const folder = tempFolder({
      'a.md': '[1](b.md#the-run_code-tool) [2](b.md#gone) `[3](code.md)`\n\n| a |\n|---|\n| [4](c.md) |',
      'b.md': '# The `run_code` tool',
    })
    expect(brokenLinksIn(join(folder, 'a.md'))).toEqual(['b.md#gone', 'c.md'])
  })
})
