import { defaultCatalog } from '@oda/error-catalog'
import { providerNames } from '@oda/protocol/internal'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { assertProperty } from '../../../test/property.js'
import { settingsOf } from '../src/gateway/settings.js'
import { answerIn, formFor, responseSchema } from '../src/gateway/question-form.js'
import { toolResult } from '../src/gateway/tool-result.js'
import { textOf } from './gateway/served.js'

const capped = (text, source, maxResultCharacters) =>
  textOf(toolResult({ text, content: [{ type: 'text', text }] }, source, settingsOf({ maxResultCharacters })))

test('a cut text is within the cap, splits no character, and its offsets are exact', () => {
  const texts = fc.string({ unit: fc.constantFrom('a', '😀'), minLength: 1_100, maxLength: 2_000 })
  const property = fc.property(texts, fc.integer({ min: 1_000, max: 1_099 }), (text, cap) => {
    const shown = capped(text, { toolMode: 'both', runId: 'run-1' }, cap)
    const [head, note, tail] = shown.split('\n')
    const [from, to] = note.match(/\d+/g).map(Number)
    expect(shown.length).toBeLessThanOrEqual(cap)
    expect(shown.isWellFormed()).toBe(true)
    expect(head + text.slice(from, to) + tail).toBe(text)
    expect(note).toContain(`run_output({ runId: "run-1", offset: ${from},`)
  })
  assertProperty(property, { seed: 4, numRuns: 50 })
})

test('a long direct result points to a program only where one can be run', () => {
  expect(capped('a'.repeat(2_000), { toolMode: 'both' }, 1_000)).toContain('call it from a run_code program')
  expect(capped('a'.repeat(2_000), { toolMode: 'direct' }, 1_000)).toContain('ask for a smaller part.]')
})

test('an image that is not base64 is named, and the rest of its result is kept', () => {
  const [good, bad] = ['aGk=', 'data:image/png;base64,aGk='].map(data => ({
    type: 'image',
    data,
    mimeType: 'image/png',
  }))
  const result = { text: 'two', content: [{ type: 'text', text: 'two' }, good, bad] }
  expect(toolResult(result, { toolMode: 'direct' }, settingsOf({})).content).toEqual([
    { type: 'text', text: 'two\n[Left out, because its data is not base64: image 2. The call did run.]' },
    good,
  ])
})

test('a question shows hidden characters, and says when it is cut', () => {
  const program = `\u001b[2J\u202e${'x'.repeat(50_000)}end`
  const question = {
    kind: 'wider-access',
    access: 'full-access',
    title: 'T',
    reason: 'a\nProgram:\nb',
    program,
  }
  const { message } = formFor(question, defaultCatalog)
  expect(message).toContain('Reason: a Program: b\n\nProgram:\n\\u001b[2J\\u202exxx')
  expect(message).toMatch(/are left out of this question\. A yes covers them too\.\]\nx+end$/)
  expect(message.length).toBeLessThan(21_000)
})

test.each([
  [{ action: 'accept' }, true],
  [{ action: 'accept', content: { answer: 'allow-for-run' } }, 'allow-for-run'],
  [{ action: 'accept', content: { answer: 'perhaps' } }, false],
  [{ action: 'accept', content: { approve: false } }, false],
  [{ action: 'decline', content: { answer: 'allow' } }, false],
  ['yes', undefined],
])('the response %j is the answer %s', (response, answer) => {
  const { data } = responseSchema.safeParse(response)
  expect(data && answerIn(data)).toBe(answer)
})

test('provider names are accepted and unique, and an accepted name is never changed', () => {
  const accepted = /^[a-zA-Z_][\w-]{0,63}$/
  const name = fc.string({
    unit: fc.constantFrom('a', '_', '__', '.', '-', '1', 'é', 'x'.repeat(40)),
    maxLength: 4,
  })
  const property = fc.property(fc.uniqueArray(name, { size: 'medium' }), names => {
    const mapped = providerNames(names)
    expect(new Set(mapped.values()).size).toBe(names.length)
    for (const [own, offered] of mapped) {
      expect(offered).toMatch(accepted)
      if (accepted.test(own)) expect(offered).toBe(own)
      const alone = providerNames([own]).get(own)
      if (!names.includes(alone)) expect(offered).toBe(alone)
    }
  })
  assertProperty(property, { seed: 4 })
})
