import { execFileSync } from 'node:child_process'
import { chmodSync, symlinkSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { fileTools, hex, latin1 } from './file-tools.js'

const all = (text: string, ...paths: string[]) => Object.fromEntries(paths.map(path => [path, text]))
const ignored = (paths: string) => `Ignore rules hid ${paths}. Set includeIgnored to see what they hide.`

test('an ordinary search or listing of an ordinary repository has no notice', async () => {
  const { find, list } = fileTools(
    {
      '.gitignore': 'node_modules\n.DS_Store\n',
      ...all('fetch(url) || x', 'src/a.ts', 'src/.DS_Store', 'node_modules/b/c.ts', '.git/HEAD', 'config'),
      'logo.png': hex('89504e470d0a1a0a 0000'),
      AUTHORS: latin1('Andr\xe9\n'),
    },
    { hidden: ['config'] },
  )
  for (const more of [
    {},
    { path: 'src' },
    { glob: '*.ts' },
    { glob: 'src/**' },
    { pattern: 'h\\(url\\) \\|\\|' },
  ]) {
    expect(await find({ pattern: 'fetch', ...more })).toEqual({ found: ['src/a.ts:1'], notices: [] })
  }
  expect((await list({})).notices).toEqual([])
})

describe('globs', () => {
  const tree = all(
    '',
    ...['(shop)', 'shop', '[...rest]', '[[...all]]', '[id]', 'r', 'i', '@modal/(.)photo', '(a b)/[id]'].map(
      name => `app/${name}/p`,
    ),
    'r (1).pdf',
    'r 1.pdf',
    'a.c',
    'b.h',
    'n1',
    'n2',
    'n10',
    'n11',
    'c++/x',
    'odd/a\nb/c',
    '.git/config',
  )

  test.each([
    ['app/(shop)/**', ['app/(shop)/p']],
    ['app/[...rest]/*', ['app/[...rest]/p']],
    ['app/[[...all]]/*', ['app/[[...all]]/p']],
    ['app/[...other]/*', []],
    ['**/[id]/p', ['app/(a b)/[id]/p', 'app/[id]/p']],
    ['app/{[id],(shop)}/[o-q]', ['app/(shop)/p', 'app/[id]/p']],
    ['app/\\[id\\]/*', ['app/[id]/p']],
    ['app/@modal/(.)photo/', ['app/@modal/(.)photo/p']],
    ['app/(a b)/[id]/*', ['app/(a b)/[id]/p']],
    ['app/[ri]/*', ['app/i/p', 'app/r/p']],
    ['*(1).pdf', ['r (1).pdf']],
    ['*.(c|h)', ['a.c', 'b.h']],
    ['*.@(c|h)', ['a.c', 'b.h']],
    ['[!a].[ch]', ['b.h']],
    ['!(a).[ch]', ['b.h']],
    ['**/!(a).@(c|h)', ['b.h']],
    ['./!(app|odd)/*', ['c++/x']],
    ['n{2..10}', ['n10', 'n2']],
    ['c++/*', ['c++/x']],
    ['odd/**', ['odd/a\nb/c']],
    ['.git/*', ['.git/config']],
  ])('%s selects %j', async (glob, value) => {
    expect(await fileTools(tree).list({ glob })).toEqual({ value, notices: [] })
  })

  test.each([
    ['*.c,*.h', '{*.c,*.h}'],
    ['*.c *.h', '{*.c,*.h}'],
    ['*.{c, h}', '*.{c,h}'],
    ['*.{c}', '*.c'],
    ['app\\shop\\*', 'app/shop/*'],
    ['shop', '**/shop/**'],
    ['!app/shop', '!app/shop/**'],
  ])('%s gets the advice to write %s', async (glob, respelt) => {
    expect((await fileTools(tree).list({ glob })).notices).toEqual([
      `A glob is one pattern for the paths of files, with / between folders and {a,b} for a choice. You may have meant "${respelt}".`,
    ])
  })

  test('a search says when its glob selects no file, and a malformed one is refused', async () => {
    const { find } = fileTools({ 'a.ts': 'x' })
    expect((await find({ pattern: 'x', glob: '*.TS' })).notices).toEqual([
      'No file was searched: the glob "*.TS" selects none. It counts from path, and case matters.',
    ])
    expect((await find({ pattern: 'x', glob: '[z-a].ts' })).error).toBe(
      'The glob "[z-a].ts" cannot be used: Range out of order in character class.',
    )
  })
})

describe('ignore rules', () => {
  test('are named when they hide what was asked for, and includeIgnored lifts them', async () => {
    const { find, list } = fileTools({
      '.gitignore': 'jobs/*\n!jobs/README\n*.log\n!keep.log\ndist/',
      ...all('hit', 'jobs/1', 'jobs/old/2', 'jobs/README', 'a.log', 'keep.log'),
      'dist/x': 'built',
    })
    expect(await find({ pattern: 'hit', path: 'jobs' })).toEqual({
      found: ['jobs/README:1'],
      notices: [ignored('"jobs/1", "jobs/old/"')],
    })
    expect(await list({ glob: '*.log' })).toEqual({ value: ['keep.log'], notices: [ignored('"a.log"')] })
    expect(await find({ pattern: 'built' })).toEqual({
      found: [],
      notices: [ignored('"a.log", "dist/", "jobs/1", "jobs/old/"')],
    })
    expect(await find({ pattern: 'hit', path: 'jobs', includeIgnored: true })).toEqual({
      found: ['jobs/1:1', 'jobs/README:1', 'jobs/old/2:1'],
      notices: [],
    })
  })

  test.each([
    ['version 2', [], '2'],
    ['version 4', [], '4'],
    ['SHA-256', ['--object-format=sha256'], '2'],
    ['a folder of its own', ['--separate-git-dir=../elsewhere'], '3'],
  ])('do not hide tracked files, with an index of %s', async (_name, options, version) => {
    const tracked = ['a.log', `dist/deep/${'é'.repeat(100)}`, 'dist/kept', 'src/b.log']
    const { list, at } = fileTools({
      '.gitignore': '*.log\ndist/\n.gitignore',
      ...all('', ...tracked, 'c.log', 'dist/built'),
    })
    const git = (...args: string[]) =>
      execFileSync('git', args, { cwd: at('.'), env: { PATH: process.env.PATH } })
    git('init', '--quiet', ...options)
    git('add', '--force', ...(version === '3' ? ['--intent-to-add'] : []), ...tracked)
    git('update-index', '--index-version', version)
    expect(await list({})).toEqual({ value: tracked, notices: [] })
    expect((await list({ path: 'src' })).value).toEqual(['src/b.log'])
  })
})

describe('patterns', () => {
  test.each([
    ['a\\|b', 'a|b'],
    ['[[:digit:]]', '[\\d]'],
    ['^[^[:space:][:upper:]]', '^[^\\sA-Z]'],
    ['\\(ab\\)\\{2\\}', '(ab){2}'],
    ['\\<cat\\>', '\\bcat\\b'],
    ['ab\\+', 'ab+'],
    ['\\Aabab\\h', '^abab[ \\t]'],
    ['\\Q1.5\\E', '1\\.5'],
    ['\\x{31}', '\\u{31}'],
    ['[]1]', '[\\]1]'],
    ['/CAT/i', '(?i)CAT'],
  ])('%s gets the spelling %s, which finds the line', async (pattern, respelt) => {
    const { find } = fileTools({ a: 'abab\tcat 1.5 ', b: '' })
    expect((await find({ pattern })).notices).toEqual([
      `Patterns are JavaScript regular expressions, and this one looks written for another tool. The JavaScript spelling is ${JSON.stringify(respelt)}.`,
    ])
    expect(await find({ pattern: respelt })).toEqual({ found: ['a:1'], notices: [] })
  })

  test.each(['fetch\\(url\\)', 'a \\|\\| b', 'c\\+\\+', '/usr/bin/', 'C:\\\\Apps', 'x[^\\n]*y', 'x[^]y[ab]'])(
    '%s is taken as meant, though it finds nothing',
    async pattern => {
      expect(await fileTools({ a: 'text' }).find({ pattern })).toEqual({ found: [], notices: [] })
    },
  )

  test('what JavaScript cannot match as it seems to is explained', async () => {
    const { find } = fileTools({ a: 'café é-é\n漢' })
    expect(await find({ pattern: '\\p{L}\\-\\p{L}' })).toEqual({ found: ['a:1'], notices: [] })
    expect((await find({ pattern: '\\p{Han}' })).notices).toEqual([
      "\\p{…} and \\u{…} were taken as plain letters, since the pattern is not valid in JavaScript's Unicode mode. Write a script as \\p{Script=Han}, and put a backslash before a literal brace or bracket.",
    ])
    expect((await find({ pattern: 'é\\n漢' })).notices).toEqual([
      'A pattern is tried on each line without its line end, so \\n and \\r match nothing. Use ^ and $, or read the file and match its text in a program.',
    ])
    expect((await find({ pattern: '\\bcafé\\b' })).notices).toEqual([
      "JavaScript's \\b knows only ASCII letters. Beside others, write (?<!\\p{L}) before the word and (?!\\p{L}) after it.",
    ])
  })

  test('a line that stalls the pattern costs only that line, and its file is named', async () => {
    const tree = { a: '// TODO', 'min.js': `TODO${'x'.repeat(400_000)}\nTODO`, z: 'TODO' }
    const { find } = fileTools(tree, { limits: { matchMs: 600 } })
    expect(await find({ pattern: '.*TODO$' })).toEqual({
      found: ['a:1', 'min.js:2', 'z:1'],
      notices: [
        'Lines on which the pattern took too long were not searched, in "min.js". Simplify it: a leading .* is never needed, and nested wildcards are slow.',
      ],
    })
    expect((await find({ pattern: '.*TODO\\d', path: 'min.js' })).error).toContain(
      'the pattern took more than 600 ms on one piece of text, in "min.js".',
    )
    // A line that lacks the pattern's text is never tried.
    expect(await find({ pattern: '.*FIXME' })).toEqual({ found: [], notices: [] })
  })
})

describe('what is passed over', () => {
  test('a binary file is named if nothing was found, or if the pattern occurs in it', async () => {
    const { find } = fileTools({ a: 'error', log: 'start\n\0\0error\n' })
    expect((await find({ pattern: 'other', path: 'log' })).notices).toEqual([
      'Not searched, as binary: "log". Use grep -a, or give encoding if it is text in UTF-16 or UTF-32.',
    ])
    expect(await find({ pattern: 'error' })).toEqual({
      found: ['a:1'],
      notices: ['Left out as binary, though the pattern occurs there: "log". Use grep -a to see it.'],
    })
  })

  test('links that are not followed, special files and lines too large are named beside the matches', async () => {
    const tree = { 'src/a': 'hit', '../common/b': 'hit', huge: `hit\n${'x'.repeat(3_000_000)}` }
    const { find, at } = fileTools(tree, { limits: { fileBytes: 1_500_000 } })
    symlinkSync('../common', at('shared'))
    symlinkSync('src', at('same'))
    symlinkSync('nowhere', at('broken'))
    execFileSync('mkfifo', [at('pipe')])
    expect(await find({ pattern: 'hit' })).toEqual({
      found: ['huge:1', 'src/a:1'],
      notices: [
        'Left out as broken links, pipes, sockets or devices: "broken", "pipe". A command can show them.',
        'Not searched to the end, because a line is too large to hold: "huge". Use grep.',
        'Links to folders were not followed: "shared". Give one as path to look inside it.',
      ],
    })
  })

  test.runIf(process.platform === 'linux')('a name that is not UTF-8 is named, not listed', async () => {
    const { list, at } = fileTools({ a: '' })
    writeFileSync(Buffer.concat([Buffer.from(at('caf')), hex('e9')]), '')
    expect(await list({})).toEqual({
      value: ['a'],
      notices: ['Left out because the name is not UTF-8: "caf\ufffd". Reach or rename it with a command.'],
    })
  })

  test('what may not be read is named, and what is hidden is only counted', async () => {
    const { find, at } = fileTools({ '../out/shut': 'hit', secret: 'hit' }, { hidden: ['secret'] })
    chmodSync(at('../out/shut'), 0)
    expect((await find({ pattern: 'hit', path: '../out' })).notices).toEqual([
      `No permission to read "${at('../out/shut')}". The result leaves that out.`,
    ])
    expect((await find({ pattern: 'hit' })).notices).toEqual([
      'Left out as hidden: 1 path. Only Full access may read what is hidden.',
    ])
  })

  test('a notice names the first paths and counts the rest', async () => {
    const names = Array.from({ length: 30 }, (_, n) => `${n + 10}`.padEnd(80, '-'))
    const { list } = fileTools({ '.gitignore': '*', ...all('', ...names) })
    expect((await list({ glob: '*-' })).notices).toEqual([
      ignored(`"${names[0]}", "${names[1]}" and 28 more`),
    ])
  })
})

test('ignored files that lie right in the folder that was named get a notice, even beside a match', async () => {
  const { find } = fileTools({ '.gitignore': '*.log', 'logs/README.md': 'ERROR', 'logs/app.log': 'ERROR' })
  expect(await find({ pattern: 'ERROR', path: 'logs' })).toEqual({
    found: ['logs/README.md:1'],
    notices: ['Ignore rules hid "logs/app.log". Set includeIgnored to see what they hide.'],
  })
})
