import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  chmodSync,
  closeSync,
  constants,
  existsSync,
  linkSync,
  openSync,
  readdirSync,
  renameSync,
} from 'node:fs'
import { createCatalog } from '@oda/error-catalog'
import { describe, expect, test } from 'vitest'
import { Folder } from '../src/files/folder.js'
import { createFiles } from '../src/index.js'
import { codeOf, sandbox } from './sandbox.js'

const edit = { oldString: 'old', newString: 'new' }

test('Read Only reads anywhere and changes nothing', async () => {
  const { filesWith, read, at } = sandbox({ 'a.txt': 'old', '../out.txt': 'outside' })
  const files = filesWith({ mode: 'read-only' })
  expect(await files.readText('../out.txt')).toBe('outside')
  await expect(files.writeText('new/b.txt', '')).rejects.toThrow(
    'Access to change "new/b.txt" was denied: Read Only mode (read-only) allows no changes to files.',
  )
  expect(await codeOf(files.editText('a.txt', edit))).toBe('FS_SANDBOX_DENIED')
  expect([read('a.txt'), readdirSync(at('.'))]).toEqual(['old', ['a.txt']])
})

test.each([
  '../out/a.txt',
  '../ws-2/a.txt',
  'dir/a.txt',
  'dir/x/y.txt',
  'file',
  'dangling',
  'dir/../b',
  'no/../../b',
])('Workspace Write refuses to change %s, which leads outside', async path => {
  const { files, link, root, read, at } = sandbox({ '../out/a.txt': 'old', '../ws-2/a.txt': 'old' })
  link('dir', '../out')
  link('file', '../out/a.txt')
  link('dangling', '../out/new/b.txt')
  await expect(files.writeText(path, 'new')).rejects.toThrow(
    `Access to change "${path}" was denied: it leads outside the workspace, and Workspace Write mode (workspace-write) allows changes only inside it.`,
  )
  expect(await codeOf(files.editText(path, edit))).toBe('FS_SANDBOX_DENIED')
  expect([readdirSync(root), readdirSync(at('../out'))]).toEqual([['out', 'ws', 'ws-2'], ['a.txt']])
  expect(read('../out/a.txt') + read('../ws-2/a.txt')).toBe('oldold')
})

test('a workspace that is a link works by either name, and links inside it are written through', async () => {
  const { filesWith, link, at, read } = sandbox()
  link('../alias', 'ws')
  link('latest', 'logs/1.txt')
  const files = filesWith({ workspace: at('../alias') })
  expect(await files.writeText(at('../alias/latest'), 'é')).toEqual({
    path: 'logs/1.txt',
    operation: 'create',
    bytes: 2,
  })
  await files.writeText(at('..b'), 'b')
  expect([read('latest'), (await files.list()).items]).toEqual(['é', ['..b', 'latest', 'logs/1.txt']])
})

test('Full access changes anything', async () => {
  const { filesWith, at, read } = sandbox({ config: 'old' })
  const files = filesWith({ mode: 'full-access', hidden: [at('config')], readOnly: [at('config')] })
  await files.editText('config', edit)
  expect((await files.writeText('../x/y', 'y')).path).toBe(at('../x/y'))
  expect(read('config') + read('../x/y')).toBe('newy')
})

test('hidden files are out of reach by name, link and hard link, also for listing and searching', async () => {
  const { filesWith, at, link } = sandbox({ 'conf/deep/token': 'old secret', 'open.txt': 'no secret' })
  link('soft', 'conf/deep/token')
  link('../conf-alias', 'ws/conf')
  linkSync(at('conf/deep/token'), at('hard'))
  const files = filesWith({ hidden: [at('../conf-alias'), at('absent')] })
  for (const path of ['conf/deep/token', 'soft', 'hard', 'absent/new', 'conf']) {
    const calls = [
      files.readText(path),
      files.writeText(path, ''),
      files.editText(path, edit),
      files.list({ path }),
    ]
    expect(await Promise.all(calls.map(codeOf)), path).toEqual(Array(4).fill('FS_SANDBOX_DENIED'))
  }
  expect((await files.list()).items).toEqual(['open.txt'])
  expect((await files.search({ pattern: 'secret' })).items.map(match => match.path)).toEqual(['open.txt'])
})

test('outside the workspace permissions hold, for root too', async () => {
  const { files, at } = sandbox({ '../out/open': 'a', '../out/shut': 'a', '../out/dir/file': 'a' })
  const locked = [at('../out/dir'), at('../out/shut')]
  for (const path of locked) chmodSync(path, 0)
  try {
    expect(await codeOf(files.readText('../out/shut'))).toBe('FS_PERMISSION_DENIED')
    expect(await codeOf(files.readText('../out/dir/file'))).toBe('FS_PERMISSION_DENIED')
    expect(await files.search({ path: '../out', pattern: 'a' })).toEqual({
      items: [{ path: at('../out/open'), line: 1, text: 'a' }],
      unreadable: locked,
    })
  } finally {
    for (const path of locked) chmodSync(path, 0o700)
  }
})

test('protected paths can be read but not changed or created', async () => {
  const { filesWith, at } = sandbox({ 'pkg/host.js': 'old' })
  const files = filesWith({ readOnly: [at('pkg'), at('later')] })
  expect(await files.readText('pkg/host.js')).toBe('old')
  expect(await codeOf(files.editText('pkg/host.js', edit))).toBe('FS_SANDBOX_DENIED')
  expect(await codeOf(files.writeText('later/a', ''))).toBe('FS_SANDBOX_DENIED')
  expect(existsSync(at('later'))).toBe(false)
})

test('nothing is reached through /proc, not even a plain file that the host has open', async () => {
  const { filesWith, link, at } = sandbox({ '../held.txt': 'held' })
  const fd = openSync(at('../held.txt'), 'r')
  link('held', `/proc/self/fd/${fd}`)
  const files = filesWith({ mode: 'full-access' })
  for (const path of ['/proc/self/status', 'held'])
    expect(await codeOf(files.readText(path))).toBe('FS_SANDBOX_DENIED')
  expect((await files.search({ pattern: '' })).items).toEqual([])
  closeSync(fd)
})

test('pipes, devices and folders are refused without being read', async () => {
  const { files, at } = sandbox({ 'src/a': 'a' })
  execFileSync('mkfifo', [at('pipe'), at('.gitignore')])
  await expect(files.readText('pipe')).rejects.toThrow(
    '"pipe" is a named pipe, not a regular file. Name a file instead.',
  )
  const calls = [
    files.readText('/dev/zero'),
    files.readText('src'),
    files.writeText('pipe', ''),
    files.writeText('b/', ''),
  ]
  expect(await Promise.all(calls.map(codeOf))).toEqual(Array(4).fill('FS_NOT_REGULAR_FILE'))
  expect((await files.search({ pattern: '' })).items).toEqual([{ path: 'src/a', line: 1, text: 'a' }])
})

test('a bad path is refused with its cause', async () => {
  const { files, link } = sandbox({ 'src/main.ts': '' })
  link('loop', 'loop')
  await expect(files.readText('src/mian.ts')).rejects.toThrow(
    '"src/mian.ts" does not exist. Did you mean "src/main.ts"?',
  )
  await expect(files.readText('loop')).rejects.toThrow(
    'The file operation on "loop" failed: too many symbolic links encountered (ELOOP).',
  )
  expect(await codeOf(files.writeText('src/main.ts/a', ''))).toBe('FS_NOT_DIRECTORY')
  expect(await codeOf(files.list({ path: 'gone' }))).toBe('FS_NOT_FOUND')
  for (const path of ['', 'a\0b', 'a/'.repeat(3000)])
    expect(await codeOf(files.readText(path))).toBe('FS_INVALID_PATH')
})

test('a replaced catalog words the refusals, also those from the thread', async () => {
  const catalog = createCatalog({ FS_INVALID_PATTERN: { message: ({ pattern }) => `motif ${pattern}` } })
  await expect(createFiles({ access: sandbox().access, catalog }).search({ pattern: '(' })).rejects.toThrow(
    'motif (',
  )
})

test('a process that keeps swapping a folder for a link steers no write out and no read in', async () => {
  const { filesWith, at, link, read } = sandbox({ 'real/a.txt': 'public', '../out/a.txt': 'secret' })
  link('link', '../out')
  const files = filesWith({ hidden: [at('../out')] })
  const script = `const fs = require('fs'); console.log('ready')
    for (const end = Date.now() + 80000; Date.now() < end; ) for (const name of ['real', 'link']) {
      try { fs.renameSync(name, 'd'); fs.renameSync('d', name) } catch { try { fs.rmSync('d', { recursive: true }) } catch {} }
    }`
  const swapper = spawn(process.execPath, ['-e', script], { cwd: at('.') })
  const seen = new Set<unknown>()
  try {
    await once(swapper.stdout, 'data')
    for (let round = 0; round < 500 || !seen.has('FS_SANDBOX_DENIED'); round++) {
      seen.add(await files.readText('d/a.txt').catch(error => error.code))
      seen.add(await codeOf(files.writeText(`d/${round}/b.txt`, 'new')))
    }
  } finally {
    swapper.kill('SIGKILL')
    await once(swapper, 'exit')
  }
  expect(seen).not.toContain('secret')
  expect([readdirSync(at('../out')), read('../out/a.txt')]).toEqual([['a.txt'], 'secret'])
})

describe.each([false, ...(existsSync('/proc/self/fd') ? [true] : [])])(
  'a folder held by descriptor: %s',
  byDescriptor => {
    test('is not opened through a link that got into its path', () => {
      const { at, link } = sandbox({ '../out/sub/a': '' })
      link('d', '../out')
      expect(() => Folder.open(at('d/sub'), byDescriptor)).toThrow()
    })

    test('never follows a link that takes its place later', () => {
      const { at, link } = sandbox({ 'd/sub/a': '', '../out/sub/a': '' })
      const folder = Folder.open(at('d/sub'), byDescriptor)
      renameSync(at('d'), at('moved'))
      link('d', '../out')
      const create = () => closeSync(folder.openEntry('b', constants.O_CREAT | constants.O_WRONLY))
      if (byDescriptor) create()
      else expect(create).toThrow('the path was changed while it was in use')
      folder.close()
      expect([existsSync(at('moved/sub/b')), existsSync(at('../out/sub/b'))]).toEqual([byDescriptor, false])
    })
  },
)
