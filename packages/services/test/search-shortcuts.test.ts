import { writeFileSync } from 'node:fs'
import fc from 'fast-check'
import ignore from 'ignore'
import { expect, test } from 'vitest'
import { assertProperty } from '../../../test/property.js'
import { CHUNK_BYTES, defaultFileLimits } from '../src/files/limits.js'
import { Progress } from '../src/worker/progress.js'
import { isUsableRule, RuleList } from '../src/worker/rule-list.js'
import { search } from '../src/worker/scan.js'
import { scout } from '../src/worker/scout.js'
import { Trail } from '../src/worker/trail.js'
import { sandbox, savedAs } from './sandbox.js'

const joined = (parts, maxLength) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength, size: 'max' }).map(all => all.join(''))

const words = ['ask', 'ASK', 'a\u017f\u212a', 'é', 'Éa', '😀', 'ab', 'b', ' ', '\n', '\n', '\r\n']
const atoms = ['ask', 'sk', 'ab', 'b', 'éa', '😀', ' ', '.', '\\w+', '\\s', '^', '$', '|', '\\b', '[ab]']
const groups = ['(ask|ab)', '(?:ab)?', '(ab)+', '(ab){0}', '(?!ask)', '(?<=ab)', '(ask|)', 'b*', '\\x61b']

test('a search finds exactly the lines that its pattern matches, whatever text it holds', async () => {
  const { files, at } = sandbox()
  const property = fc.asyncProperty(
    fc.record({
      pattern: joined([...atoms, ...groups], 3),
      ignoreCase: fc.boolean(),
      text: fc.oneof(joined(words, 40), joined([...words, '\r'], 40)),
      bom: fc.constantFrom('', '\ufeff'),
      // The text then lies across the end of the first block.
      padding: fc.oneof(
        { arbitrary: fc.constant(0), weight: 5 },
        fc.integer({ min: CHUNK_BYTES - 40, max: CHUNK_BYTES }),
      ),
    }),
    async ({ pattern, ignoreCase, text, bom, padding }) => {
      const whole = `${'-'.repeat(1023)}\n`.repeat(CHUNK_BYTES / 1024).slice(0, padding) + text
      writeFileSync(at('file'), bom + whole)
      const expression = new RegExp(pattern, ignoreCase ? 'iu' : 'u')
      const lines = whole.replace(/(?:\r\n|\r|\n)$/, '').split(/\r\n|\r|\n/)
      const expected = lines.flatMap((line, index) => (expression.test(line) ? [[index + 1, line]] : []))
      const { items } = await files.search({ pattern, ignoreCase })
      expect(items.map(match => [match.line, match.text])).toEqual(expected)
    },
  )
  await assertProperty(property, { numRuns: 400 })
})

test('ignore rules decide the same with their shortcut as without', () => {
  const names = ['a', 'ab', 'b.c', 'a b', 'a+', '(a)', '#', '!']
  const rule = joined([...names, '/', '/', '*', '**', '?', '[ab]', '\\', ' ', '$', '\t'], 4)
  const path = fc.array(fc.constantFrom(...names), { minLength: 1, maxLength: 3 }).map(all => all.join('/'))
  const property = fc.property(
    fc.array(rule, { maxLength: 3 }),
    path,
    fc.boolean(),
    (all, file, isFolder) => {
      const rules = all.filter(isUsableRule)
      const asked = isFolder ? `${file}/` : file
      const { ignored, unignored } = ignore({ ignorecase: false, allowRelativePaths: true })
        .add(rules)
        .test(asked)
      expect(RuleList.of(rules).test(asked)).toMatchObject({ ignored, unignored })
    },
  )
  assertProperty(property, { numRuns: 3000 })
})

test('a scout spares the search only the files that hold nothing for it, also if files come meanwhile', () => {
  const { access, at } = sandbox({
    'b-plain': 'hay',
    'c-match': 'needle',
    'd-binary': '\0needle',
    'e-utf16': savedAs['UTF-16 LE']('needle'),
    'f-plain': 'hay',
  })
  const newJob = () => ({
    path: '.',
    access,
    limits: defaultFileLimits,
    pattern: 'needle',
    trail: new Trail().memory,
  })
  const scouted = () => {
    const job = newJob()
    scout(job, new Progress())
    return job
  }
  const searched = job => {
    const notices = []
    const { items } = search(job, new Progress(), (...notice) => notices.push(notice))
    return { paths: items.map(({ path }) => path), notices }
  }
  const marks = new Trail(scouted().trail)
  const names = ['b-plain', 'c-match', 'd-binary', 'e-utf16', 'f-plain']
  expect(names.filter(name => marks.isMarked(name))).toEqual(['b-plain', 'f-plain'])
  expect(searched(scouted())).toEqual(searched(newJob()))

  const stale = scouted()
  writeFileSync(at('a-new'), 'needle')
  expect(searched(stale).paths).toEqual(['a-new', 'c-match', 'e-utf16'])
})
