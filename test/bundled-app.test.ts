import { execFile } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { root } from '../tools/root.js'
import { tempFolder } from './temp-folder.js'

const APP = `import { createOda } from '@oda/runtime'
createOda({ workspace: 'work', limits: { spares: 0 }, log() {} }).then(async oda => {
  const chat = oda.chat()
  const calls = [['run_code', { code: 'return 1' }], ['list_files', {}], ['read_file', { path: 'a.txt' }]]
  for (const [name, args] of calls) console.log((await chat.call(name, args)).text.split('\\n')[0])
  await oda.close()
}, error => console.log(error.message))`

const ADVICE =
  'If the app is bundled, mark @oda/* as external (for esbuild: --external:@oda/*) and install those packages beside it.'

async function runBundled(format, external) {
  const folder = tempFolder({ 'work/a.txt': 'hello' })
  const outfile = join(folder, format === 'esm' ? 'app.mjs' : 'app.cjs')
  const stdin = { contents: APP, resolveDir: root }
  await build({ stdin, outfile, format, external, bundle: true, platform: 'node', logLevel: 'error' })
  if (external.length > 0) symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'))
  const { stdout } = await promisify(execFile)(process.execPath, [outfile], { cwd: folder, env: {} })
  return stdout.trim().split('\n')
}

test('in a module bundle, what needs a file of its own says to mark Oda as external, and the rest works', async () => {
  const advised = expect.stringContaining(ADVICE)
  expect(await runBundled('esm', [])).toEqual([advised, advised, 'hello'])
})

test('in a CommonJS bundle, createOda says so', async () => {
  expect(await runBundled('cjs', [])).toEqual([
    `Oda cannot find its own files. ${ADVICE} Otherwise build or reinstall Oda`,
  ])
})

test.each(['esm', 'cjs'])('with that advice taken, a bundle in %s works', async format => {
  expect(await runBundled(format, ['@oda/*'])).toEqual(['1', 'a.txt', 'hello'])
})
