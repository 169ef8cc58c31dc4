import { setMaxListeners } from 'node:events'
import { chmodSync } from 'node:fs'
import { expect, test } from 'vitest'
import { codeOf, sandbox, savedAs } from './sandbox.js'

const empty = (...paths: string[]) => Object.fromEntries(paths.map(path => [path, '']))

test('a listing is sorted by full path, has dot files, and skips .git and links to folders', async () => {
  const { files, link, at } = sandbox(
    empty('a/b', 'a.txt', 'a0', 'B', '.env', '...', '.git/HEAD', '../out/c'),
  )
  link('a/loop', '..')
  link('dangling', 'nowhere')
  expect((await files.list()).items).toEqual(['...', '.env', 'B', 'a.txt', 'a/b', 'a0'])
  expect((await files.list({ path: at('a') })).items).toEqual(['a/b'])
  expect((await files.list({ path: 'a0' })).items).toEqual(['a0'])
  expect((await files.list({ path: '../out' })).items).toEqual([at('../out/c')])
})

test.each([
  [{ glob: '*.ts' }, ['a.ts', 'src/b.ts', 'src/deep/c.ts']],
  [{ glob: './*.ts' }, ['a.ts']],
  [{ glob: 'src/*.{ts,md}' }, ['src/b.ts', 'src/d.md']],
  [{ glob: 'src/deep/' }, ['src/deep/c.ts']],
  [{ glob: '!*.ts' }, ['src/d.md']],
  [{ path: 'src', glob: 'deep/**' }, ['src/deep/c.ts']],
  [{ path: 'src', glob: 'src/*.ts' }, ['src/b.ts']],
])('%j selects %j', async (query, expected) => {
  const { files } = sandbox(empty('a.ts', 'src/b.ts', 'src/deep/c.ts', 'src/d.md'))
  expect((await files.list(query)).items).toEqual(expected)
})

test.each(Object.entries(savedAs))(
  'ignore files in %s with CRLF hold, nested and negated',
  async (_name, save) => {
    const { files } = sandbox({
      '.gitignore': save('*.log\r\n!keep.log\r\nbuild/\r\n/top\r\n[\r\nx[z-a]\r\ny\\\r\n'),
      'sub/.gitignore': save('!b.log\r\n!build/\r\nlocal\r\n'),
      ...empty('a.log', 'A.LOG', 'keep.log', 'top', 'local', 'build/x'),
      ...empty('sub/b.log', 'sub/c.log', 'sub/top', 'sub/local', 'sub/build/x', 'sub/build/d.log'),
    })
    const inSub = ['sub/b.log', 'sub/build/x', 'sub/top']
    const list = async (path: string) => (await files.list({ path, glob: '!.gitignore' })).items
    expect(await list('.')).toEqual(['A.LOG', 'keep.log', 'local', ...inSub])
    expect(await list('sub')).toEqual(inSub)
    expect(await list('sub/build')).toEqual(['sub/build/x'])
    expect(await list('build')).toEqual(['build/x'])
  },
)

test('the rules of the repository around the workspace hold, unless they ignore the workspace itself', async () => {
  const tree = { '../.git/info/exclude': 'c', ...empty('a', 'b', 'c') }
  expect((await sandbox({ ...tree, '../.gitignore': '/ws/a' }).files.list()).items).toEqual(['b'])
  expect((await sandbox({ ...tree, '../.gitignore': '*' }).files.list()).items).toEqual(['a', 'b'])
})

test('a folder that may not be read is reported', async () => {
  const { files, at } = sandbox(empty('a', 'locked/b'))
  chmodSync(at('locked'), 0)
  const found = await files.list().finally(() => chmodSync(at('locked'), 0o700))
  expect(found).toEqual(
    process.getuid?.() === 0
      ? { items: ['a', 'locked/b'], unreadable: [] }
      : { items: ['a'], unreadable: ['locked'] },
  )
})

test.each(Object.entries(savedAs))(
  '%s with CRLF is searched like a clean file, at any size',
  async (_name, save) => {
    const text = `hit\r\n${`${'filler '.repeat(10)}é\r\n`.repeat(40_000)}hit`
    const { files } = sandbox({ a: save(text), binary: 'hit\n\0' })
    expect((await files.search({ pattern: '^hit$' })).items).toEqual([
      { path: 'a', line: 1, text: 'hit' },
      { path: 'a', line: 40_002, text: 'hit' },
    ])
    expect((await files.search({ pattern: '^(filler ){10}é$' })).items.length).toBe(40_000)
  },
)

test.each([
  [{ pattern: 'ÉCOLE', ignoreCase: true }, [1]],
  [{ pattern: '(?i)ÉCOLE' }, [1]],
  [{ pattern: '^\\p{L}+$' }, [1]],
  [{ pattern: 'a\\-b {' }, [3]],
  [{ pattern: '^$' }, [2]],
])('the search %j finds the lines %j', async (search, lines) => {
  const { files } = sandbox({ a: 'école\n\na-b {\n' })
  expect((await files.search(search)).items.map(match => match.line)).toEqual(lines)
})

test('an unusable pattern or glob is refused with the reason', async () => {
  const { files } = sandbox()
  await expect(files.search({ pattern: 'main(' })).rejects.toThrow(
    'The pattern "main(" cannot be used: Unterminated group (it is a regular expression: put a backslash before a literal special character).',
  )
  await expect(files.list({ glob: '../*' })).rejects.toThrow(
    'The glob "../*" cannot be used: a glob counts from path, so name the folder there.',
  )
})

test('too many results are refused rather than cut', async () => {
  const { filesWith } = sandbox({ a: 'x\nx\nx', b: '', 'c/d/e': '' })
  await expect(filesWith({}, { results: 2 }).list()).rejects.toThrow(
    'Going through "." passed the limit of 2 results, and no partial result is given. Narrow it with path, glob or a more exact pattern.',
  )
  expect(await codeOf(filesWith({}, { resultCharacters: 5 }).search({ pattern: 'x' }))).toBe('FS_TOO_MANY')
  expect(await codeOf(filesWith({}, { depth: 1 }).list())).toBe('FS_TOO_MANY')
  expect((await filesWith({}, { results: 3 }).list()).items).toHaveLength(3)
})

const runaway = { pattern: '^(a+)+b' }
const many = 'a'.repeat(200)
const stars = `${'*a'.repeat(20)}*b`

test('a runaway pattern or glob is stopped, and the next call works', async () => {
  const { files, filesWith } = sandbox({ [many]: many })
  const hasty = filesWith({}, { matchMs: 500 })
  await expect(hasty.search(runaway)).rejects.toThrow(
    'Matching was stopped: the pattern took more than 500 ms',
  )
  await expect(hasty.list({ glob: stars })).rejects.toThrow(
    'Matching was stopped: the glob took more than 500 ms',
  )
  expect(await codeOf(filesWith({}, { jobMs: 200, matchMs: 60_000 }).search(runaway))).toBe('FS_TOO_MANY')
  expect((await files.list({ glob: `${'{a,b}'.repeat(40)}{1..99999999}` })).items).toEqual([])
})

test('an ignore rule full of wildcards does not hold up a listing', async () => {
  const { files } = sandbox({ [many]: '', '.gitignore': stars })
  expect((await files.list()).items).toEqual(['.gitignore', many])
})

test('the host goes on working during stuck searches, and an abort ends them, queued or not', async () => {
  const { files, filesWith } = sandbox({ a: many })
  const controller = new AbortController()
  setMaxListeners(20, controller.signal)
  const patient = filesWith({}, { matchMs: 600_000 })
  const searches = Array.from({ length: 12 }, () => codeOf(patient.search(runaway, controller.signal)))
  expect(await files.readText('a')).toBe(many)
  controller.abort()
  expect(await Promise.all(searches)).toEqual(Array(12).fill('FS_ABORTED'))
  expect((await files.list()).items).toEqual(['a'])
})

test('a runaway ignore rule is stopped', async () => {
  const rules = `${'**/a/'.repeat(15)}b\n${'*?'.repeat(30)}b\n${'*[a]'.repeat(20)}[b]`
  const { filesWith } = sandbox({ '.gitignore': rules, ...empty(many, `${'a/'.repeat(60)}a`) })
  await expect(filesWith({}, { matchMs: 300 }).list()).rejects.toThrow(
    'Matching was stopped: a .gitignore rule took more than 300 ms',
  )
})
