import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { bin, connect, makeHome, overStdio, run, runToEnd } from './support.js'

test('a client that cannot ask gets its call through right after oda allow, until the rule is taken back', async () => {
  const settings = { limits: { spares: 0 }, policy: { list_files: 'ask' } }
  const home = makeHome(() => settings)
  onTestFinished(home.remove)
  writeFileSync(join(home.cwd, 'here.txt'), '')
  // As a client passes them, with no shell in between.
  const flags = ['--config', '${HOME}/oda/config.json', '--workspace', '~/work']
  const client = await connect(overStdio({ ...home, cwd: home.folder }, flags), '2025-11-25')
  onTestFinished(() => client.close())
  const list = () => run(client, `return await tools.list_files({ glob: '*.txt' })`)

  expect(await list()).toMatchObject({ isError: true })
  await runToEnd(home, [bin, 'allow', 'list_files'])
  expect(await list()).toMatchObject({ isError: false, text: expect.stringContaining('here.txt') })
  writeFileSync(home.config, JSON.stringify(settings))
  expect(await list()).toMatchObject({ isError: true })
})
