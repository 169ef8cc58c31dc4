import { describe, expect, onTestFinished, test } from 'vitest'
import { evaluateProgram } from '../src/child/evaluate.js'
import { type BindingTable, createCodeRunner } from '../src/index.js'
import { prepareProgram } from '../src/program/prepare-program.js'

const prepare = (source: string) => prepareProgram(source, { globals: ['tools'] })

describe('a last expression', () => {
  test.each([
    'result',
    'rows.length;',
    '({ a })',
    '{ a, b }',
    '{ total: rows.length }',
    '`${a} rows`',
    'rows?.[0] ?? null',
    'rows.map(row => row.id)',
    'rows.filter(Boolean).join()',
    'JSON.stringify(x)',
    '(await tools.list()).items',
    'await Promise.all(pending)',
    'await Promise.all(ids.map(async id => (await tools.get({ id })).name))',
    'tools.list().then(rows => rows.length)',
    'try { rows as string[] } catch {}',
    'function count(rows) { return rows.length }; count(rows)',
    'async function main() { const a = 1; a }',
    'async function main() { const a = 1; a }; await main()',
    '(async () => { rows.length })()',
    'export default async function () { rows.length }',
  ])('is reported where it looks like a value: %s', async last => {
    expect((await prepare(`type A = 1\n\n${last}`)).unreturned).toEqual({ line: 3, isToolCall: false })
  })

  test.each([
    'await tools.list({})',
    "await tools.github['get-issue']({})",
    'await Promise.all([tools.a(), tools.b()])',
    'await Promise.all(ids.map(id => tools.get({ id })))',
  ])('is marked where it only calls tools: %s', async last => {
    expect((await prepare(last)).unreturned).toEqual({ line: 1, isToolCall: true })
  })

  test.each([
    'return rows',
    'console.log(rows)',
    'total = 3',
    'total++',
    'rows.forEach(row => row.id)',
    'rows.push(1)',
    'rows.map(console.log)',
    'rows.map(row => console.log(row))',
    'rows.length && console.log(rows)',
    'await pending',
    'await new Promise(done => setTimeout(done, 1))',
    'await Promise.all(ids.map(async id => { await tools.remove({ id }) }))',
    'tools.list().then(console.log).catch(console.error)',
    'fs.writeFileSync("a", "b")',
    'function show(rows) { console.log(rows) }; show(rows)',
    'function again() { return again() }; again(1)',
    'async function main() { return 1 }; main()',
    'async () => rows.length',
    'for (const row of rows) row.id',
    "'use strict'",
  ])('is not reported otherwise: %s', async last => {
    expect((await prepare(last)).unreturned).toBeUndefined()
  })

  test('is still not returned, and is reported only by a run that gave no value', async () => {
    const runner = createCodeRunner({ limits: { spares: 0 } })
    onTestFinished(() => runner.close())
    const reports: unknown[] = []
    const run = (early: boolean) =>
      runner.run({ program: `if (${early}) return 1\n1 + 1`, onUnreturned: last => reports.push(last) })
    expect([(await run(true)).value, (await run(false)).value]).toEqual([1, undefined])
    expect(reports).toEqual([{ line: 2, isToolCall: false }])
  })
})

const listed = [['read_file'], ['get-sum'], ['github', 'get_issue'], ['my-files', 'stat']]
const names = new Map([
  ...[...listed.map(path => path.join('.')), 'bash', 'github.merge'].map(name => [name, name] as const),
  ['get_sum', 'get-sum'],
  ['my_files.stat', 'my-files.stat'],
])
const table: BindingTable = {
  paths: () => listed,
  find(path) {
    const name = names.get(path.join('.'))
    return name === undefined ? undefined : { name, call: () => null }
  },
}

/** What follows the code frame in the failure. */
async function lineFor(source: string): Promise<string | undefined> {
  const message = await prepare(source).then(
    program =>
      evaluateProgram(program.code, { tools: { bash() {} } }).then(
        () => expect.unreachable(),
        error =>
          program.explain({ headline: String(error), stack: error.stack }, new Map([['tools', table]])),
      ),
    error => error.message,
  )
  expect(message).toMatch(/\| +\^/)
  return /\n(?![ >])(.+)$/.exec(message)?.[1]
}

test.each([
  ['echo ${X:-y}', '${X:-y}'],
  ['echo ${#a[@]}', '${#a[@]}'],
  ['echo "${a[@]}"', '${a[@]}'],
  ['mv $f ${f%.txt}', '${f%.txt}'],
  ['echo ${f##*/}', '${f##*/}'],
  ['echo ${f//a/b}', '${f//a/b}'],
  ['echo ${f:0:3}', '${f:0:3}'],
  ['echo é \\${A:-a}\necho ${B:=b}', '${B:=b}'],
  ['ls ${HOME}', '${HOME}'],
  ['echo ${API_URL}', '${API_URL}'],
  ['for f in *; do echo ${f}; done', '${f}'],
  ['n=3; echo ${n}', '${n}'],
])("a shell's expansion in backticks is named: %s", async (command, expansion) => {
  const line = `In backticks, ${expansion} is JavaScript. For the shell's, write \\${expansion} or use plain quotes.`
  expect(await lineFor(`await tools.bash({ command: \`${command}\` })`)).toBe(line)
  expect(await lineFor(`const command = \`${command}\`\nawait tools.bash({ command })`)).toBe(line)
})

test.each([
  ['await github.get_issue({})', 'tools.github.get_issue'],
  ['const text = await read_file({})', 'tools.read_file'],
  ['return get_sum({})', 'tools.get_sum'],
  ["my_files\n  ['stat']({})", 'tools.my_files.stat'],
  ['[1].map(n => get_issue({ n }))', 'tools.github.get_issue'],
])('a tool called without its global is spelt out: %s', async (program, call) => {
  expect(await lineFor(program)).toBe(`Write ${call}(…) to call that tool.`)
})

test.each([
  'await bash({})',
  'await github.merge({})',
  'await merge({})',
  'github.map(row => row.id)',
  'return read_file.length',
  'await unheard_of({})',
  'const name = 1; await tools.bash({ command: `echo ${nmae}` })',
  'return `${MOST_ROWS} rows`',
  'return HOME + "${HOME}"',
  'const a = "${X:-y}" +* 2',
  'const a = `${1 +}`',
  'const a = `${price:.2f}`',
  'const a = ${X:-y}',
  'return `${null.x}`',
])('a denied tool, or another error, gets no such line: %s', async program => {
  expect(await lineFor(program)).toBeUndefined()
})
