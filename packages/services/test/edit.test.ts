import { appendFileSync, readFileSync } from 'node:fs'
import { defaultCatalog } from '@oda/error-catalog'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { assertProperty } from '../../../test/property.js'
import { applyEdit } from '../src/files/apply-edit.js'
import { defaultFileLimits } from '../src/files/limits.js'
import { codeOf, sandbox, savedAs } from './sandbox.js'

function edited(text: string, oldString: string, newString: string) {
  const edit = { oldString, newString, replaceAll: true }
  const job = { path: 'a', bytes: Buffer.from(text), edit, limits: defaultFileLimits }
  return Buffer.from(applyEdit(job, defaultCatalog, () => {}).bytes).toString()
}

test.each([
  ['a\r\nb\r\nc\r\n', 'a\nb', 'a\nx\ny', 'a\r\nx\r\ny\r\nc\r\n'],
  ['a\r\nb', 'b', 'b\nc', 'a\r\nb\r\nc'],
  ['a\r\nb\r\n', '\nb', '', 'a\r\n'],
  ['a\nb\n', 'a\r\nb', 'x\r\ny', 'x\ny\n'],
  ['a\r\nb\r\n', 'a\r', 'x\r', 'x\r\nb\r\n'],
  ['a\r\nb\nc\r\nd\n', 'a\nb\nc\n', 'a\nB\nc\n', 'a\r\nB\nc\r\nd\n'],
  ['a\r\nb\nc\r\nd\n', 'a\nb\nc\n', 'a\nc\n', 'a\r\nc\r\nd\n'],
  ['a\r\nb\nc\r\nd\n', 'a\nb\nc\n', 'a\nnew\nb\nc\n', 'a\r\nnew\nb\nc\r\nd\n'],
  ['x\r\nx\n', 'x', '1\n2', '1\r\n2\r\n1\n2\n'],
  ['a.c abc', 'a.c', "$& $1 $$ $'", "$& $1 $$ $' abc"],
  ['aaa', 'aa', 'b', 'ba'],
])('in %j, %j becomes %j with the right line ends', (text, oldString, newString, expected) => {
  expect(edited(text, oldString, newString)).toBe(expected)
})

test('apart from line ends an edit is a plain replacement, and replacing text by itself changes nothing', () => {
  const textOf = (units: string[], minLength = 0) => fc.string({ unit: fc.constantFrom(...units), minLength })
  const mixed = textOf(['a', 'b', 'é', '\n', '\r\n'])
  const lf = (text: string) => text.replaceAll('\r\n', '\n')
  const property = fc.property(
    mixed,
    textOf(['a', '\n', '\r\n'], 1),
    mixed,
    mixed,
    (start, old, end, next) => {
      const text = start + old + end
      expect(lf(edited(text, lf(old), next))).toBe(lf(text).split(lf(old)).join(lf(next)))
      expect(edited(text, lf(old), lf(old))).toBe(text)
    },
  )
  assertProperty(property, { seed: 2, numRuns: 500 })
})

test.each(Object.entries(savedAs))('a small and a large file in %s stay in it', async (_name, save) => {
  for (const filler of ['#'.repeat(40), '#'.repeat(200_000)]) {
    const { files, at } = sandbox({ a: save(`${filler}\r\nold é\r\n`) })
    const result = await files.editText('a', { oldString: 'old é\n', newString: '😀\nnew\n' })
    expect(result).toEqual({ path: 'a', replacements: 1, line: 2 })
    expect(readFileSync(at('a')).equals(save(`${filler}\r\n😀\r\nnew\r\n`))).toBe(true)
  }
})

test('a file that is not Unicode keeps every other byte, and takes no character it may not have', async () => {
  const { files, at } = sandbox({ a: Buffer.from('caf\xe9 \x80\xff old', 'latin1') })
  await files.editText('a', { oldString: 'old', newString: 'thé' })
  await expect(files.editText('a', { oldString: 'thé', newString: '™' })).rejects.toThrow(
    'Cannot store U+2122 in "a" without damage: the file\'s encoding is not Unicode. Leave that character out or write it as an escape.',
  )
  expect(readFileSync(at('a'), 'latin1')).toBe('caf\xe9 \x80\xff th\xe9')
})

test.each([1, 2000])(
  'an edit finds Windows-1252 text as it was read, and loses none of %i × 128 high bytes',
  async times => {
    const high = String.fromCharCode(...Array.from({ length: 128 }, (_, n) => 128 + n)).repeat(times)
    const { files, at } = sandbox({ a: Buffer.from(`${high}\x935 \x80\x94`, 'latin1') })
    await files.editText('a', { oldString: '“5 €”', newString: '€6 – “net”' })
    expect(readFileSync(at('a'), 'latin1')).toBe(`${high}\x806 \x96 \x93net\x94`)
  },
)

test.each([
  [
    '',
    'Cannot edit "a": oldString is empty. To insert text, quote the text beside it; to replace everything, write the file.',
  ],
  [
    'nowhere',
    'oldString was not found in "a". Read the file and copy the text exactly, with its indentation.',
  ],
  [
    '    return 1',
    'oldString was not found in "a". Line 2 resembles its start. Read the file and copy the text exactly, with its indentation.',
  ],
  [
    'x',
    'oldString occurs 3 times in "a" (lines 1, 3, 3). Add surrounding text to make it unique, or set replaceAll to change them all.',
  ],
])('the oldString %j is refused with what to do', async (oldString, message) => {
  const { files, read } = sandbox({ a: 'x\n\treturn 1\nxx' })
  await expect(files.editText('a', { oldString, newString: 'y' })).rejects.toThrow(message)
  expect(read('a')).toBe('x\n\treturn 1\nxx')
})

test('an edit that would blow the file up is refused', async () => {
  const { files } = sandbox({ a: 'x'.repeat(100_000) })
  const edit = { oldString: 'x', newString: 'y'.repeat(100_000), replaceAll: true }
  expect(await codeOf(files.editText('a', edit))).toBe('FS_TOO_LARGE')
})

test('edits made at once, by two chats and through a link, all land', async () => {
  const keys = Array.from({ length: 40 }, (_, n) => `<${n}>`)
  const { files, filesWith, link, read } = sandbox({ a: keys.join('') })
  link('b', 'a')
  const other = filesWith({})
  await Promise.all(
    keys.map((oldString, n) =>
      (n % 2 ? files : other).editText(n % 3 ? 'a' : 'b', { oldString, newString: '.' }),
    ),
  )
  expect(read('a')).toBe('.'.repeat(40))
})

test('an edit does not overwrite what was added to the file meanwhile', async () => {
  const { files, at, read } = sandbox({ a: 'old' })
  const editing = codeOf(files.editText('a', { oldString: 'old', newString: 'new' }))
  appendFileSync(at('a'), ' more')
  expect([await editing, read('a')]).toEqual(['FS_STALE_VERSION', 'old more'])
})
