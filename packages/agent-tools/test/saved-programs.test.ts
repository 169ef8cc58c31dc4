import {
  existsSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { createCodeRunner } from '@oda/code-runner'
import { defaultCatalog } from '@oda/error-catalog'
import { expect, onTestFinished, test } from 'vitest'
import { SavedPrograms } from '../src/discovery/saved-programs.js'

function saving(files: Record<string, string | Uint8Array>, hidden: string[] = []) {
  const workspace = realpathSync(mkdtempSync(join(tmpdir(), 'oda-saved-')))
  onTestFinished(() => rmSync(workspace, { recursive: true }))
  const at = (name: string) => join(workspace, '.oda/programs', name)
  const save = (name: string, text: string | Uint8Array) => {
    mkdirSync(dirname(at(name)), { recursive: true })
    writeFileSync(at(name), text)
  }
  for (const [name, text] of Object.entries(files)) save(name, text)
  const access = { mode: 'read-only', workspace, network: 'deny', hidden: hidden.map(at) } as const
  const saved = new SavedPrograms(access, defaultCatalog)
  async function list() {
    const notices: string[] = []
    const programs = await saved.list(text => notices.push(text))
    return { programs, notices, names: programs.map(({ name }) => name) }
  }
  return { workspace, at, save, list }
}

test('each exported value is listed with its doc comment, signature and import line, and nothing is run', async () => {
  const { list, workspace } = saving({
    'team/open-issues.ts': `require('node:fs').writeFileSync(__dirname + '/ran', '')
      /**
       * Counts the open issues.
       * @param repo As in "a/b".
       */
      export async function count(repo: string, options: {
        label?: string // Any, if left out.
        limit: number
      }): Promise<number> { return 1 }
      // Doubles
      // a number.
      export const double = <T>(n: T) => n, LIMIT: number = 3 // Not a description.
      export const { a, b: [c] } = { a: 1, b: [2] }
      /** A queue. */
      class Queue extends Array { constructor(size = 1) { super() } async take(n: number) {} private x() {} #y() {} }
      export enum Level { Low, High }
      export interface Options {}
      type Id = string
      export { Queue as Line, Id, double as delete }
      /** Parses. */
      export function parse(text: string): number
      export function parse(text: any) { return 1 }
      /** The weekly report. */
      export default async (week: number) => week`,
  })
  const { programs, notices } = await list()
  expect(programs[0]).toEqual({
    name: 'count',
    path: '.oda/programs/team/open-issues.ts',
    description: 'Counts the open issues.\n@param repo As in "a/b".',
    signature:
      'async function count(repo: string, options: { label?: string; limit: number }): Promise<number>',
    importLine: "import { count } from './.oda/programs/team/open-issues.ts'",
  })
  expect(
    programs.slice(1).map(each => [each.importLine.split(' from ')[0], each.signature, each.description]),
  ).toEqual([
    ['import { double }', 'function double<T>(n: T)', 'Doubles\na number.'],
    ['import { LIMIT }', 'const LIMIT: number', 'Doubles\na number.'],
    ['import { a }', 'const a', ''],
    ['import { c }', 'const c', ''],
    ['import { Level }', 'enum Level { Low, High }', ''],
    [
      'import { Line }',
      'class Line extends Array { constructor(size = 1); async take(n: number) }',
      'A queue.',
    ],
    ['import { delete as delete_ }', 'function delete<T>(n: T)', 'Doubles\na number.'],
    ['import { parse }', 'function parse(text: string): number', 'Parses.'],
    ['import openIssues', 'async function openIssues(week: number)', 'The weekly report.'],
  ])
  expect([notices, existsSync(join(workspace, '.oda/programs/team/ran'))]).toEqual([[], false])
})

test('CommonJS, and files as Windows saves them, are listed like the rest', async () => {
  const { programs } = await saving({
    'a.cjs':
      '/** One. */\nfunction one(x) {}\nmodule.exports = { one,\n/** Two. */\ntwo(y) {} }\nexports.three = 3',
    'b.js': '#!/usr/bin/env node\nmodule.exports = async z => z',
    'c.ts': Buffer.from('\ufeff/**\r\n * Größe.\r\n */\r\nexport function größe() {}\r\n', 'utf16le'),
    'd.d.ts': 'export const no: 1',
    'node_modules/e/index.js': 'export const no = 1',
    'notes.md': 'export const no = 1',
  }).list()
  expect(programs.map(({ signature, description }) => [signature, description])).toEqual([
    ['function one(x)', 'One.'],
    ['function two(y)', 'Two.'],
    ['const three', ''],
    ['async function b(z)', ''],
    ['function größe()', 'Größe.'],
  ])
})

test('an unchanged folder gives the same array, and an unchanged file the same objects', async () => {
  const { list, save, at } = saving({})
  const none = await list()
  expect([none.programs, none.notices]).toEqual([[], []])
  expect((await list()).programs).toBe(none.programs)
  save('a.ts', 'export const a = 1')
  save('b.ts', 'export const b = 1')
  const [first, second] = await Promise.all([list(), list()])
  expect(second.programs).toBe(first.programs)
  save('b.ts', 'export const changed = 1')
  const third = await list()
  expect(third.names).toEqual(['a', 'changed'])
  expect(third.programs[0]).toBe(first.programs[0])
  rmSync(at(''), { recursive: true })
  expect((await list()).names).toEqual([])
})

test('a file that cannot be listed is named each time, and the others are kept', async () => {
  const { list } = saving({
    'broken.ts': '// é\nexport const a = )',
    'deep.ts': `export const a = ${'['.repeat(100_000)}${']'.repeat(100_000)}`,
    'good.ts': `export const good = [${'[1],'.repeat(1000)}]`,
    'large.ts': ' '.repeat(300_000),
    'script.ts': 'console.log(1)',
  })
  const first = await list()
  expect(first.names).toEqual(['good'])
  expect(first.notices).toEqual([
    '".oda/programs/broken.ts" is not listed: line 2: Unexpected token',
    '".oda/programs/deep.ts" is not listed: the program is too deeply nested or too complex to parse (the parser ran out of stack or memory); split long expressions into statements and keep large data in a file',
    '".oda/programs/large.ts" is not listed: it is over 262144 bytes; split it, or keep its data in another file',
    '".oda/programs/script.ts" is not listed: it exports nothing; put its work in an exported function',
  ])
  expect(await list()).toEqual(first)
})

test('hidden files stay hidden, also behind links, and a circle of links ends', async () => {
  const secret = 'export const secret = 1'
  const { list, at } = saving(
    { 'open.ts': 'export const open = 1', 'own.ts': secret, '../private/key.ts': secret },
    ['own.ts', '../private'],
  )
  symlinkSync(at('../private/key.ts'), at('link.ts'))
  symlinkSync(at('../private'), at('folder'))
  symlinkSync(at(''), at('circle'))
  linkSync(at('own.ts'), at('hard.ts'))
  const { names, notices } = await list()
  expect(names).toEqual(['open'])
  expect(notices).toEqual([expect.stringMatching(/^".oda\/programs\/link.ts" is not listed: /)])
})

test('files, exports and their texts are bounded, and what is left out is said', async () => {
  const many = Array.from({ length: 51 }, (_, n) => `export const n${n} = 1`).join('\n')
  const { programs, notices } = await saving({
    'a.ts': `/** ${'long '.repeat(1000)}*/\nexport function wide(a: '${'x'.repeat(1000)}') {}`,
    'b.ts': many,
    ...Object.fromEntries(Array.from({ length: 199 }, (_, n) => [`c${100 + n}.ts`, 'export const c = 1'])),
  }).list()
  expect(programs).toHaveLength(1 + 50 + 198)
  expect(programs[0]?.description.length).toBeLessThanOrEqual(1001)
  expect(programs[0]?.signature.length).toBeLessThanOrEqual(301)
  expect(notices).toEqual([
    'Saved programs from ".oda/programs/c298.ts" on are not listed: the limits are 200 files, 100 folders and 4194304 bytes. Remove some.',
    'Only the first 50 exports of ".oda/programs/b.ts" are listed. Split the file.',
  ])
})

test('each import line works pasted into a program, whatever the file and the export are called', async () => {
  const seven = 'async () => (await tools.echo({ n: 7 })).n'
  const { list, workspace } = saving({
    'it\'s "a" #1?%20 ${x} `b` \\ é.ts': `export const quoted = ${seven}`,
    'two\nlines\u2028.mjs': `export default ${seven}`,
    '2024 report.cjs': `module.exports = ${seven}`,
    'class.js': `export default ${seven}`,
    'names.ts': `const f = ${seven}\nexport { f as tools, f as console, f as await, f as 'get-sum', f as $ }`,
  })
  const { programs, names } = await list()
  expect(names).toEqual([
    '_2024Report',
    'class_',
    'quoted',
    'tools_',
    'console_',
    'await_',
    'getSum',
    '$',
    'twoLines',
  ])
  const runner = createCodeRunner({ limits: { spares: 0 } })
  onTestFinished(() => runner.close())
  const { value, failure } = await runner.run({
    program: `${programs.map(each => each.importLine).join('\n')}\nreturn Promise.all([${names.join()}].map(f => f()))`,
    bindings: { tools: { echo: args => args } },
    workspace,
  })
  expect({ value, failure }).toEqual({ value: names.map(() => 7), failure: undefined })
})
