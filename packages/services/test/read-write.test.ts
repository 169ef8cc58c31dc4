import { chmodSync, readdirSync, readFileSync, statSync, truncateSync } from 'node:fs'
import { expect, test } from 'vitest'
import { replaceFile } from '../src/files/draft.js'
import { Folder } from '../src/files/folder.js'
import { decodeText } from '../src/index.js'
import { codeOf, sandbox, savedAs } from './sandbox.js'

test.each(Object.entries(savedAs))('%s reads exactly, whole and by lines', async (_name, save) => {
  // In UTF-16, U+0A0A and U+0100 next to each other have the bytes of a line feed across a boundary.
  const lines = [`${'one '.repeat(10)}\r\n`, 'é😀\u0100\u0a0a\u0100\n', '\n', 'last']
  const text = lines.join('')
  const { files } = sandbox({ a: save(text) })
  expect([await files.readText('a'), decodeText(new Uint8Array(save(text)))]).toEqual([text, text])
  for (let offset = 1; offset <= 5; offset++) {
    expect(await files.readText('a', { offset })).toBe(lines.slice(offset - 1).join(''))
    expect(await files.readText('a', { offset, limit: 2 })).toBe(lines.slice(offset - 1, offset + 1).join(''))
  }
})

test('an empty file is empty text, a legacy one is Windows-1252 and a binary one is refused', async () => {
  const png = Buffer.from('89504e470d0a1a0a', 'hex')
  const { files } = sandbox({
    empty: '',
    legacy: Buffer.from('\x93café\x94 \x80', 'latin1'),
    png,
    nul: 'ab\0cd',
  })
  expect([await files.readText('empty'), await files.readText('legacy')]).toEqual(['', '“café” €'])
  await expect(files.readText('png')).rejects.toThrow(
    '"png" is a binary file, not text. Read its bytes with node:fs or a command.',
  )
  expect(await codeOf(files.readText('nul', { limit: 1 }))).toBe('FS_NOT_TEXT')
})

test('a 33 MiB file reads whole, and a huge one only by lines', async () => {
  const line = `${'é'.repeat(511)}.\n`
  const { files, at } = sandbox({ big: line.repeat(33 * 1024) })
  expect((await files.readText('big')).length).toBe(513 * 33 * 1024)
  truncateSync(at('big'), 2 ** 32)
  await expect(files.readText('big')).rejects.toThrow(
    '"big" is too large to read at once: the limit is 67,108,864 bytes. Read fewer lines with offset and limit.',
  )
  expect(await files.readText('big', { offset: 2047, limit: 3 })).toBe(line.repeat(3))
  expect(await codeOf(files.readText('big', { offset: 2 }))).toBe('FS_TOO_LARGE')
  expect(await codeOf(files.editText('big', { oldString: '.', newString: '' }))).toBe('FS_TOO_LARGE')
})

test('a change keeps the permissions, drops set-user-ID and leaves no other file', async () => {
  const { files, at } = sandbox({ 'run.sh': 'old' })
  chmodSync(at('run.sh'), 0o4751)
  expect(await files.writeText('run.sh', 'new')).toEqual({ path: 'run.sh', operation: 'update', bytes: 3 })
  await files.editText('run.sh', { oldString: 'new', newString: 'newer' })
  expect([statSync(at('run.sh')).mode & 0o7777, readdirSync(at('.'))]).toEqual([0o751, ['run.sh']])
})

test('a file without write permission is replaced only for root', async () => {
  const { files, at } = sandbox({ a: 'old' })
  chmodSync(at('a'), 0o444)
  expect(await codeOf(files.writeText('a', 'new'))).toBe(
    process.getuid?.() === 0 ? 'accepted' : 'FS_PERMISSION_DENIED',
  )
})

test('a reader never sees part of a write', async () => {
  const versions = ['a', 'b'].map(letter => letter.repeat(2_000_000))
  const { files, at } = sandbox({ a: 'a'.repeat(2_000_000) })
  let done = false
  const writes = Promise.all([...versions, ...versions].map(text => files.writeText('a', text))).finally(
    () => {
      done = true
    },
  )
  do {
    expect(versions.includes(readFileSync(at('a'), 'utf8'))).toBe(true)
    expect(versions.includes(await files.readText('a'))).toBe(true)
  } while (!done)
  await writes
})

test('a write that is refused or called off changes nothing', async () => {
  const { files, filesWith, at, read } = sandbox({ a: 'old' })
  expect(await codeOf(files.writeText('a', 'new', AbortSignal.abort()))).toBe('FS_ABORTED')
  expect(await codeOf(files.writeText('sub/b', 'half \ud83d'))).toBe('FS_UNENCODABLE')
  expect(await codeOf(filesWith({}, { fileBytes: 3 }).writeText('sub/b', 'éé'))).toBe('FS_TOO_LARGE')
  const folder = Folder.open(at('.'))
  const confirm = () => AbortSignal.abort(new Error('too late')).throwIfAborted()
  const replacement = { name: 'a', bytes: Buffer.from('new'), previous: undefined, confirm }
  await expect(replaceFile(folder, replacement)).rejects.toThrow('too late')
  folder.close()
  expect([read('a'), readdirSync(at('.'))]).toEqual(['old', ['a']])
})

test('hundreds of writes into the same new folders all land', async () => {
  const { files } = sandbox()
  await Promise.all(Array.from({ length: 300 }, (_, n) => files.writeText(`a/b/${n % 3}/${n}`, '')))
  expect((await files.list()).items).toHaveLength(300)
})
