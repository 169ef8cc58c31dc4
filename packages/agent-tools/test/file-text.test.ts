import { chmodSync, linkSync, statSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { fileTools, hex, latin1 } from './file-tools.js'

const MiB = 1024 * 1024
const cut =
  'The last character is cut off in "a". An edit keeps its bytes, but writing the text back would not.'
const loneCr =
  '"a" has both LFs and lone CRs, and each ends a line here. grep -n and sed count only LFs, so their numbers differ.'
const notUnicode =
  'Not valid UTF-8, and so read as Windows-1252, which may garble it: "a". Give the file tools its encoding, such as "shift_jis" or "windows-1251", or "utf-8" if only stray bytes are at fault.'

describe('a file that ends inside a character', () => {
  test.each([
    ['é', 1],
    ['€', 1],
    ['€', 2],
    ['😀', 3],
  ])('is UTF-8 when %s has only %i of its bytes, and an edit keeps them', async (last, kept) => {
    const tail = Buffer.from(last).subarray(0, kept)
    const { read, find, edit, bytes } = fileTools({ a: Buffer.concat([Buffer.from('café\nend '), tail]) })
    expect(await read({ path: 'a' })).toEqual({ value: 'café\nend \ufffd', notices: [cut] })
    expect(await read({ path: 'a', offset: 2 })).toEqual({ value: 'end \ufffd', notices: [cut] })
    expect(await read({ path: 'a', limit: 1 })).toEqual({ value: 'café\n', notices: [] })
    expect(await find({ pattern: 'café' })).toEqual({ found: ['a:1'], notices: [cut] })
    await edit({ path: 'a', oldString: 'é\nend ', newString: '日本\n' })
    expect(bytes('a')).toEqual(Buffer.concat([Buffer.from('caf日本\n'), tail]))
  })

  test('is UTF-16 when it has an odd byte, which an edit keeps', async () => {
    const { read, edit, bytes } = fileTools({ a: hex('fffe 6100 6200 63') })
    expect(await read({ path: 'a' })).toEqual({ value: 'ab', notices: [cut] })
    await edit({ path: 'a', oldString: 'b', newString: 'é' })
    expect(bytes('a')).toEqual(hex('fffe 6100 e900 63'))
  })

  test('is not assumed of ASCII that ends in one accented letter of Windows-1252', async () => {
    expect(await fileTools({ a: latin1('caf\xe9') }).read({ path: 'a' })).toEqual({
      value: 'café',
      notices: [notUnicode],
    })
  })
})

describe('a file that is not Unicode', () => {
  /** `表\n` in Shift-JIS, whose kanji ends in the byte of a backslash, then `a\b`. */
  const shiftJis = hex('955c 0a 615c62 0a')

  test('gets a notice from every tool that had to read it as Windows-1252', async () => {
    const { read, find, edit, write } = fileTools({ a: shiftJis, b: 'plain 表' })
    expect(await read({ path: 'a' })).toEqual({ value: '•\\\na\\b\n', notices: [notUnicode] })
    expect(await find({ pattern: '表' })).toEqual({ found: ['b:1'], notices: [notUnicode] })
    expect(await find({ pattern: 'plain' })).toEqual({ found: ['b:1'], notices: [] })
    expect((await edit({ path: 'a', oldString: 'a', newString: 'c' })).notices).toEqual([notUnicode])
    expect((await edit({ path: 'a', oldString: '表', newString: '' })).notices).toEqual([notUnicode])
    expect((await write({ path: 'a', content: 'new' })).notices).toEqual([
      '"a" was not Unicode, and is now UTF-8. If that was not meant, write it again with encoding.',
    ])
  })

  test('keeps its kanji when a backslash is replaced in the named encoding', async () => {
    const { edit, bytes } = fileTools({ a: shiftJis })
    expect(
      await edit({ path: 'a', oldString: '\\', newString: '/', replaceAll: true, encoding: 'Shift-JIS' }),
    ).toEqual({ value: { path: 'a', replacements: 1, line: 2 }, notices: [] })
    expect(bytes('a')).toEqual(hex('955c 0a 612f62 0a'))
  })

  test.each([
    ['shift_jis', '表', '955c 0d0a 955c955c'],
    ['windows-1251', 'я', 'ff 0d0a ffff'],
    ['gbk', '中', 'd6d0 0d0a d6d0d6d0'],
    ['utf-16be', '上', '4e0a 000d000a 4e0a4e0a'],
    ['utf-16', '上', 'fffe 0a4e 0d000a00 0a4e0a4e'],
    ['utf-32', '上', 'fffe0000 0a4e0000 0d0000000a000000 0a4e00000a4e0000'],
  ])('is written, read, searched and edited as %s', async (encoding, letter, stored) => {
    const { write, read, find, edit, bytes } = fileTools()
    const file = { path: 'a', encoding }
    const content = `${letter}\r\n${letter}${letter}`
    expect(await write({ ...file, content })).toMatchObject({
      value: { bytes: hex(stored).length },
      notices: [],
    })
    expect(bytes('a')).toEqual(hex(stored))
    expect(await read(file)).toEqual({ value: content, notices: [] })
    expect(await read({ ...file, offset: 2 })).toEqual({ value: letter + letter, notices: [] })
    expect(await find({ pattern: `${letter}{2}`, encoding })).toEqual({ found: ['a:2'], notices: [] })
    await edit({ ...file, oldString: letter + letter, newString: `x\n${letter}` })
    expect((await read(file)).value).toBe(`${letter}\r\nx\r\n${letter}`)
  })

  test.each([
    ['a stray byte in UTF-8', 'utf-8', 'c3a9 e9 6f ff 6f c3a9', 'c3a9 e9 78 ff 78 c3a9'],
    ['both spellings of one kanji', 'shift_jis', 'ed40 6f fa5c 6f ed40', 'ed40 78 fa5c 78 ed40'],
    ['a byte that the encoding leaves undefined', 'windows-1252', '81 6f 9d', '81 78 9d'],
  ])('keeps %s through an edit', async (_name, encoding, before, after) => {
    const { edit, bytes } = fileTools({ a: hex(before) })
    await edit({ path: 'a', oldString: 'o', newString: 'x', replaceAll: true, encoding })
    expect(bytes('a')).toEqual(hex(after))
  })

  test('shows an invalid byte as U+FFFD, which an edit can replace', async () => {
    const { read, edit, bytes } = fileTools({ a: hex('c3a9 ff 21') })
    expect(await read({ path: 'a', encoding: 'utf-8' })).toEqual({
      value: 'é\ufffd!',
      notices: [
        'Bytes that are not valid utf-8 were read as U+FFFD in "a". An edit keeps them, but writing the text back would not.',
      ],
    })
    await edit({ path: 'a', oldString: '\ufffd', newString: 'è', encoding: 'utf-8' })
    expect(bytes('a').toString()).toBe('éè!')
  })

  test('is left alone by a change that the encoding cannot hold, or that would alter its neighbours', async () => {
    const stored = hex('95 20 61')
    const { write, edit, bytes } = fileTools({ a: stored })
    const file = { path: 'a', encoding: 'shift_jis' }
    expect((await write({ ...file, content: '表 é' })).error).toBe(
      'Cannot store U+00E9 in "a" without damage: the file\'s encoding is shift_jis. Leave that character out or write it as an escape.',
    )
    expect((await write({ ...file, encoding: 'cp1252', content: '\ufffd' })).error).toContain('U+FFFD')
    expect((await edit({ ...file, oldString: 'a', newString: '😀' })).error).toContain('U+1F600')
    expect((await edit({ ...file, oldString: ' ', newString: '' })).error).toBe(
      'Nothing was changed: "a" has bytes beside oldString that are not valid shift_jis, and the edit would alter them. Check the encoding, or include them in oldString.',
    )
    expect(bytes('a')).toEqual(stored)
  })

  test.each(['ansi', 'base64', 'utf-7', 'constructor', ''])('cannot be said to be in %j', async encoding => {
    expect((await fileTools({ a: '' }).read({ path: 'a', encoding })).error).toBe(
      `"${encoding}" is not an encoding that the file tools know. Use a name such as utf-8, utf-16le, windows-1251, iso-8859-2, shift_jis, euc-kr, gbk or big5.`,
    )
  })
})

test('a BOM outranks the named encoding, and a write in its own encoding keeps it', async () => {
  const { read, write, bytes } = fileTools({ a: '\ufeffé', b: hex('feff 0061') })
  expect(await read({ path: 'a', encoding: 'gbk' })).toEqual({
    value: 'é',
    notices: ['"a" starts with the BOM of UTF-8, so that was used in place of the given encoding.'],
  })
  expect((await write({ path: 'a', content: 'b', encoding: 'utf8' })).notices).toEqual([])
  expect((await write({ path: 'b', content: 'b', encoding: 'utf-16' })).notices).toEqual([])
  expect([bytes('a'), bytes('b')]).toEqual([hex('efbbbf 62'), hex('feff 0062')])
})

test('a write names what it changed besides the text', async () => {
  const { write, edit, at } = fileTools({
    bom: '\ufeffa',
    wide: hex('fffe 6100'),
    crlf: 'a\r\n',
    linked: 'a',
    run: 'a',
    plain: 'a\n',
  })
  linkSync(at('linked'), at('other'))
  chmodSync(at('run'), 0o4755)
  const { uid, gid } = statSync(at('run'))
  const noticesOf = async (path: string) => (await write({ path, content: 'b\n' })).notices
  expect(await Promise.all(['bom', 'wide', 'crlf', 'run', 'plain', 'new'].map(noticesOf))).toEqual([
    [
      '"bom" was marked with a BOM, and is now plain UTF-8. If that was not meant, write it again with encoding "utf-8", and U+FEFF first for a BOM.',
    ],
    [
      '"wide" was utf-16le, and is now plain UTF-8. If that was not meant, write it again with encoding "utf-16le", and U+FEFF first for a BOM.',
    ],
    [
      'The lines of "crlf" ended in CRLF, and now end in LF, as they were written. An edit keeps a file\'s line ends.',
    ],
    [
      `The mode and owner of "run" were 4755 ${uid}:${gid}, and are now 755 ${uid}:${gid}. Use chmod or chown if they must be restored.`,
    ],
    [],
    [],
  ])
  expect((await edit({ path: 'linked', oldString: 'a', newString: 'b' })).notices).toEqual([
    '"linked" had other hard links, which keep the old text. To change them all, write the file in place with a command.',
  ])
})

test.each(['~/a', 'src\\a'])('a write to %s says where the file went', async path => {
  const { write, at } = fileTools()
  expect((await write({ path, content: '' })).notices).toEqual([
    `The new file is ${JSON.stringify(at(path))}: in a path, ~ and \\ are ordinary characters. Use an absolute path for the home folder, and / between folders.`,
  ])
})

test('a write to $TMPDIR/a says that the variable was not filled in', async () => {
  const { write, at } = fileTools()
  expect((await write({ path: '$TMPDIR/a', content: '' })).notices).toEqual([
    `The new file is ${JSON.stringify(at('$TMPDIR/a'))}: only bash knows variables such as $TMPDIR. Remove it, and write the file with bash.`,
  ])
})

describe('line ends', () => {
  test.each([
    ['a\r\nb\nc\r\n', '\r\n', '\n', 'a\nb\nc\n', 2],
    ['a\r\nb\nc\n', '\n', '\r\n', 'a\r\nb\r\nc\r\n', 2],
    ['a\r\nb\r\n', '\r', '', 'a\nb\n', 2],
    ['a\rb\r', '\r', '\n', 'a\nb\n', 2],
    ['sed "s/\r//"\n', 'sed ', 'set -e\nsed ', 'set -e\nsed "s/\r//"\n', 1],
    ['a;b;\r\n', ';\r', ';', 'a;b;\n', 1],
    ['a\r\nb\r\n', 'a\r\nb', 'a\nb', 'a\nb\r\n', 1],
    ['a\r\nb\nc', '\r\n', ' ', 'a b\nc', 1],
    ['ab a\r\n', 'a\r', 'x\r', 'ab x\r\n', 1],
    ['a\rb\rc\r', 'a\nb', 'a\nx\nb', 'a\rx\rb\rc\r', 1],
    ['a\rb\rc\r', 'a\rb', 'x\ry', 'x\ry\rc\r', 1],
    ['1%\r2%\n1%\n2%\n', '1%\r2%', 'done', 'done\n1%\n2%\n', 1],
  ])('in %j, replacing %j by %j gives %j', async (text, oldString, newString, expected, replacements) => {
    const { edit, bytes } = fileTools({ a: text })
    expect(await edit({ path: 'a', oldString, newString, replaceAll: true })).toMatchObject({
      value: { replacements },
      notices: [],
    })
    expect(bytes('a').toString()).toBe(expected)
  })

  test('an edit that does not do all it says is refused or remarked on', async () => {
    const { edit } = fileTools({ a: 'a\nb\n' })
    expect((await edit({ path: 'a', oldString: '\r\n', newString: '\n', replaceAll: true })).error).toBe(
      'Nothing was changed: this edit is about line ends, so oldString must match them exactly, and "a" has other ones there. Read the file to see which it has.',
    )
    expect((await edit({ path: 'a', oldString: 'a', newString: 'a' })).notices).toEqual([
      'The edit left "a" as it was: newString is the same as the text it replaces.',
    ])
    expect((await edit({ path: 'a', oldString: 'a', newString: 'x\r\ny' })).notices).toEqual([
      'The new text got the line ends that "a" has there, not those of newString. To change line ends, make an edit that changes nothing else.',
    ])
  })

  test.each(['utf8', 'utf16le'] as const)(
    'CR, LF and CRLF each end a line of %s for every tool',
    async encoding => {
      const lines = ['one\r', 'two\r\n', '\r', 'four\n', 'five\r']
      const { read, search, edit } = fileTools({ a: Buffer.from(`\ufeff${lines.join('')}`, encoding) })
      for (let offset = 1; offset <= 6; offset++) {
        const value = lines.slice(offset - 1, offset + 1).join('')
        expect(await read({ path: 'a', offset, limit: 2 })).toEqual({ value, notices: [loneCr] })
      }
      expect((await search({ pattern: '^f.*e$' })).value).toEqual([{ path: 'a', line: 5, text: 'five' }])
      expect((await edit({ path: 'a', oldString: 'five', newString: '5' })).value.line).toBe(5)
    },
  )

  test('a CRLF that lies across two chunks of a large file is one line end', async () => {
    const first = `${'x'.repeat(MiB - 1)}\r\n`
    const { read, find } = fileTools({ a: `${first}two\r\nthree` })
    expect((await read({ path: 'a', limit: 1 })).value.slice(-3)).toBe('x\r\n')
    expect((await read({ path: 'a', offset: 2, limit: 1 })).value).toBe('two\r\n')
    expect((await find({ pattern: '^t|^$' })).found).toEqual(['a:2', 'a:3'])
  })
})

test('an offset beyond the end says how many lines there are', async () => {
  expect(await fileTools({ a: 'one\ntwo' }).read({ path: 'a', offset: 9 })).toEqual({
    value: '',
    notices: ['Offset 9 is past the end of "a", which has 2 lines.'],
  })
})

test('an encoding that is given for a UTF-8 file gets a notice', async () => {
  const { read, find } = fileTools({ a: 'café\n', plain: 'tea\n' })
  const notices = [
    'Taken as windows-1251, as asked, although valid UTF-8: "a". Leave out encoding for such files.',
  ]
  expect(await find({ pattern: 'café', encoding: 'windows-1251' })).toEqual({ found: [], notices })
  expect((await read({ path: 'a', encoding: 'windows-1251' })).notices).toEqual(notices)
  expect(await read({ path: 'a', encoding: 'utf-8' })).toEqual({ value: 'café\n', notices: [] })
})

test('line numbers in a file with both LFs and lone CRs get a notice', async () => {
  const { read, find } = fileTools({ a: '10%\r99%\ndone\n', crlf: 'x\r\ndone\r\n', cr: 'x\rdone\r' })
  const notices = [loneCr]
  expect(await find({ pattern: 'done' })).toEqual({ found: ['a:3', 'cr:2', 'crlf:2'], notices })
  expect(await read({ path: 'a', offset: 3 })).toEqual({ value: 'done\n', notices })
  expect((await read({ path: 'a' })).notices).toEqual([])
})
