import { execFileSync } from 'node:child_process'
import { existsSync, linkSync, readdirSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { opened } from './opened.js'
import { codeOf } from './sandbox.js'

const _ = undefined

test('a target is written, edited and read, with what it held before and after', async () => {
  const { ctx, at } = await opened()
  const { resolve, writeText, editText, readText, readBytes, stat, processPath, fileUrl, contains } = ctx.fs
  const target = await resolve('a b.txt', { cwd: 'new' })
  expect(target).toEqual({ targetKey: at('new/a b.txt'), displayPath: at('new/a b.txt') })
  expect(await stat(target)).toBeUndefined()
  expect(await writeText(target, 'one')).toMatchObject({ operation: 'create', before: null, after: 'one' })
  expect(await writeText(target, 'two')).toMatchObject({ operation: 'update', before: 'one', after: 'two' })
  const { version, ...edited } = await editText(target, { oldString: 'w', newString: 'o' })
  expect(edited).toEqual({ operation: 'update', before: 'two', after: 'too' })
  expect(await stat('new/a b.txt')).toEqual({ type: 'file', size: 3, version })
  expect([await readText(target), await readBytes(target)]).toEqual(['too', Uint8Array.of(116, 111, 111)])
  expect([processPath(target), fileUrl(target)]).toEqual([at('new/a b.txt'), `file://${at('new/a%20b.txt')}`])
  expect([contains('new', target), contains('ne', target), contains(target, target)]).toEqual([
    true,
    false,
    true,
  ])
  expect((await stat('/')).type).toBe('directory')
})

test('quick writes of one size never share a version', async () => {
  const { ctx } = await opened()
  const changes = await Promise.all(Array.from({ length: 100 }, () => ctx.fs.writeText('a', 'x')))
  expect(new Set(changes.map(change => change.version)).size).toBe(100)
})

test('of writers that expect the same thing, exactly one wins', async () => {
  const { ctx, read, at } = await opened()
  const race = (expected: object) =>
    Promise.all(['1', '2', '3'].map(text => codeOf(ctx.fs.writeText('a', text, expected))))
  const oneWinner = ['accepted', 'FS_STALE_VERSION', 'FS_STALE_VERSION']
  expect(await race({ kind: 'createIfAbsent' })).toEqual(['accepted', 'FS_NOT_OBSERVED', 'FS_NOT_OBSERVED'])
  const expected = { kind: 'replaceIfVersion', version: (await ctx.fs.stat('a')).version }
  expect(await race(expected)).toEqual(oneWinner)
  expect(await codeOf(ctx.fs.editText('a', { oldString: '1', newString: '' }, expected))).toBe(
    'FS_STALE_VERSION',
  )
  expect(await codeOf(ctx.fs.writeText('gone/a', '', expected))).toBe('FS_STALE_VERSION')
  expect([read('a'), existsSync(at('gone'))]).toEqual(['1', false])
})

test('a listing follows links, lstat does not, and neither shows what is hidden', async () => {
  const { ctx, at, link } = await opened({ tree: { a: 'abc', 'd/x': '', secret: 's' }, hidden: ['secret'] })
  link('dangling', 'nowhere')
  link('leak', 'secret')
  link('to-d', 'd')
  linkSync(at('secret'), at('hard'))
  const entries = await ctx.fs.listDir('.')
  expect(entries.map(({ name, type, size }: Record<string, unknown>) => [name, type, size])).toEqual([
    ['a', 'file', 3],
    ['d', 'directory', _],
    ['dangling', 'other', _],
    ['leak', 'other', _],
    ['to-d', 'directory', _],
  ])
  expect(entries[4].target).toEqual({ targetKey: at('d'), displayPath: at('to-d') })
  const types = await Promise.all(
    ['to-d', 'leak', 'a', '.', 'a/b', 'no'].map(async path => (await ctx.fs.lstat(path))?.type),
  )
  expect(types).toEqual(['other', 'other', 'file', 'directory', _, _])
  for (const call of [ctx.fs.stat, ctx.fs.readBytes]) {
    for (const path of ['secret', 'leak', 'hard', entries[3].target, '/proc/version']) {
      expect(await codeOf(call(path))).toBe('FS_SANDBOX_DENIED')
    }
  }
  expect(await codeOf(ctx.fs.lstat('secret'))).toBe('FS_SANDBOX_DENIED')
})

test('each failure has its code', async () => {
  const { ctx, at, link } = await opened({
    tree: { a: 'x x', bin: Uint8Array.of(0, 1, 2), kept: '' },
    readOnly: ['kept'],
  })
  const { fs } = ctx
  link('loop', 'loop')
  execFileSync('mkfifo', [at('pipe')])
  const calls = {
    FS_NOT_FOUND: () => fs.listDir('no'),
    FS_NOT_DIRECTORY: () => fs.listDir('a'),
    FS_NOT_TEXT: () => fs.readText('bin'),
    FS_NOT_REGULAR_FILE: () => fs.readBytes('pipe'),
    FS_TOO_LARGE: () => fs.readBytes('bin', _, 2),
    FS_SANDBOX_DENIED: () => fs.writeText('kept', 'x'),
    FS_IO_ERROR: () => fs.readText('loop'),
    FS_AMBIGUOUS_EDIT: () => fs.editText('a', { oldString: 'x', newString: 'y' }),
    FS_EDIT_NOT_FOUND: () => fs.editText('a', { oldString: 'z', newString: 'y' }),
    FS_ABORTED: () => fs.writeText('a', '', _, AbortSignal.abort()),
  }
  for (const [code, call] of Object.entries(calls)) expect(await codeOf(call())).toBe(code)
  await expect(fs.writeText(fs.resolve('a'), 5)).rejects.toThrow(
    'fs.writeText was refused: target: expected a path, or the target that `await fs.resolve(path)` gives; text: expected string, received number.',
  )
  expect(await fs.writeText('bin', 'text')).toMatchObject({ operation: 'update', before: null })
})

test('what a file tool would give as a notice goes to the log, once', async () => {
  const { ctx, logs } = await opened({ tree: { a: Buffer.from('café é').subarray(0, -1), b: 'plain' } })
  for (const path of ['a', 'a', 'b']) await ctx.fs.readText(path)
  expect(logs).toEqual([
    'warn: fs: The last character is cut off in "a". An edit keeps its bytes, but writing the text back would not.',
  ])
})

test('a policy narrows, and never widens', async () => {
  const { ctx, root, at, link } = await opened({ tree: { 'sub/a': '' } })
  link('out', '..')
  const write = (path: unknown, policy: object) => codeOf(ctx.fs.writeText(path, '', _, _, policy))
  expect([
    await write('a', { mode: 'read-only' }),
    await write('../a', { mode: 'danger-full-access' }),
    await write({ targetKey: at('../a') }, { workspaceRoot: root }),
    await write('out/a', { workspaceRoot: at('out') }),
    await write('a', { workspaceRoot: at('sub') }),
  ]).toEqual(Array(5).fill('FS_SANDBOX_DENIED'))
  expect(await write('sub/a', { workspaceRoot: at('sub') })).toBe('accepted')
  expect(await write('a', { mode: 'danger-full-access', workspaceRoot: '/' })).toBe('accepted')
  expect(readdirSync(root)).toEqual(['ws'])
})

test('a stop aborts a write under way, lets a cleanup save, and later refuses', async () => {
  const { ctx, cleanups, stop, at } = await opened()
  cleanups.unshift(() => ctx.fs.writeText('saved-last', ''))
  cleanups.push(() => ctx.fs.writeText('saved-first', ''))
  const underWay = codeOf(ctx.fs.writeText('lost', 'x'))
  await stop()
  expect([await underWay, readdirSync(at('.'))]).toEqual(['FS_ABORTED', ['saved-first', 'saved-last']])
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 5001)
  onTestFinished(() => clock.mockRestore())
  expect(await codeOf(ctx.fs.writeText('late', ''))).toBe('SERVICE_STOPPED')
})
