import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { marked } from 'marked'
import { expect, test } from 'vitest'
import { root } from '../tools/root.js'
import { tempFolder } from './temp-folder.js'

const page = (name: string) => readFileSync(join(root, 'docs', name), 'utf8')

test('the steps of "Getting started" print what the page shows', () => {
  const blocks = marked.lexer(page('getting-started.md')).filter(token => token.type === 'code')
  const [home, cwd] = [tempFolder(), tempFolder()]
  symlinkSync(join(root, 'packages/cli/bin/oda.js'), join(home, 'oda'))
  const env = { HOME: home, PATH: [home, dirname(process.execPath), process.env.PATH].join(delimiter) }
  const printed = blocks
    .filter(block => block.lang === 'sh')
    .map(step => spawnSync('sh', ['-e', '-c', step.text], { cwd, env, encoding: 'utf8' }).stdout)
    // Under a backend that enforces in part, a run says so on a line of its own.
    .map(text => text.replace('File sandbox enforcement is partial on this host.', '').trimEnd())
  expect(printed).toHaveLength(3)
  expect(printed).toEqual(blocks.filter(block => block.lang === 'text').map(block => block.text))
})

test('the files that "Architecture" walks through exist', () => {
  const files = page('architecture.md').match(/[\w-]+\/src\/[\w/-]+\.ts/g)
  expect(files.length).toBeGreaterThan(10)
  expect(files.filter(file => !existsSync(join(root, 'packages', file)))).toEqual([])
})
