import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createCodeRunner } from '@oda/code-runner'
import { createOda } from '@oda/runtime'
import { expect, onTestFinished, test } from 'vitest'
import { examples } from '../packages/console/src/page/editor/examples.js'
import { examplesIn } from '../tools/docs/markdown.js'
import { root } from '../tools/root.js'
import { judge } from './corpus/judge.js'
import { corpusFile } from './corpus/keep.js'
import { tempFolder } from './temp-folder.js'

const read = (...path: string[]) => readFileSync(join(root, ...path), 'utf8')

async function newChat() {
  const oda = await createOda({ workspace: tempFolder() })
  onTestFinished(() => oda.close())
  return oda.chat()
}

test('no program of the manual, the examples or the Editor gets a finding', async () => {
  const pages = ['README.md', ...readdirSync(join(root, 'docs')).map(name => `docs/${name}`)]
  const inManual = pages
    .filter(page => page.endsWith('.md'))
    .flatMap(page => examplesIn(read(page)))
    .flatMap(({ lang, code }) => (lang === 'js' ? [] : [code]))
  const inFolder = readdirSync(join(root, 'examples/programs')).map(name => read('examples/programs', name))
  const { controls } = await newChat()
  for (const programs of [inManual, inFolder, Object.values(examples)]) {
    expect(programs.filter(program => program.includes('tools.'))).not.toEqual([])
    for (const program of programs) expect(await controls.check(program), program).toEqual({ findings: [] })
  }
})

test('the suite keeps the successful programs of chats and of runners, for the check at its end', async () => {
  const runner = createCodeRunner()
  onTestFinished(() => runner.close())
  const chat = await newChat()
  const [inChat, inRunner] = ['return await tools.list_files() // kept', 'return await tools.a.b() // kept']
  await chat.call('run_code', { code: inChat })
  await chat.call('run_code', { code: 'throw 1 // kept' })
  await runner.run({ program: inRunner, bindings: { tools: { a: { b: () => 1 } } } })
  const lines = readFileSync(corpusFile, 'utf8')
    .split('\n')
    .filter(line => line.includes('// kept'))
  expect(lines.map(line => JSON.parse(line).program)).toEqual([inChat, inRunner])

  // With a slip planted in each, the same records must fail that check.
  const planted = lines.join('\n').replace('list_files()', 'list_files(1)').replace('a.b()', 'a.c()')
  const { count, complaints } = await judge(tempFolder({ 'planted.jsonl': planted }))
  expect(count).toBe(2)
  expect(complaints).toEqual([
    expect.stringContaining('1:31: list_files takes {'),
    expect.stringContaining('1:22: tools.a.c is not a tool.'),
  ])
})
