import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { root } from '../../../tools/root.js'
import { oda } from './support.js'

const everything = {
  command: process.execPath,
  args: [join(root, 'node_modules/@modelcontextprotocol/server-everything/dist/index.js'), 'stdio'],
}
const TWO_SLIPS = 'await tools.read_flie({})\nawait tools.list_files({ glb: "*" })'
const SECOND = '2:26: list_files has no argument glb. Did you mean glob?'

const withConfig = (config, args, files = {}) =>
  oda([...args, '--config', 'oda.json'], {
    cwd: tempFolder({ 'oda.json': JSON.stringify(config), ...files }),
  })

test("the command explains a failure unless the config's typeCheck says otherwise", async () => {
  const [explained, off, before, invalid] = await Promise.all(
    [undefined, 'off', 'before', 'always'].map(typeCheck =>
      withConfig({ typeCheck }, ['run', '-e', TWO_SLIPS]),
    ),
  )
  expect(explained.stdout).toContain(`Also fix:\n${SECOND}\n`)
  expect(off).toMatchObject({ status: 1, stdout: expect.not.stringContaining('glb. Did') })
  expect(before.stdout).toContain('nothing ran, because the program misuses tools:\n1:13: tools.read_flie')
  expect(invalid).toMatchObject({ status: 2, stderr: expect.stringMatching(/typeCheck.*explain/) })
})

test("oda check prints findings with their places, by the config's servers, and runs nothing", async () => {
  const config = { typeCheck: 'off', mcpServers: { everything, lost: { command: '/no/such/server' } } }
  const program = 'console.log("ran")\r\nawait tools.everything.get_sum({ a: 1 })\r\nawait tools.lost.any()'
  const files = { 'my sum.ts': Buffer.from(`\ufeff${program}`, 'utf16le') }
  expect(await withConfig(config, ['check', 'my sum.ts'], files)).toEqual({
    status: 1,
    stdout: 'my sum.ts:2:32: everything.get-sum needs b: number.\n',
    stderr: expect.stringContaining('warning: the tools of lost are left out, for lack of a connection.'),
  })
})

test('oda check is silent about a good program, and names a syntax error or a missing file', async () => {
  expect(await oda(['check', '-'], { input: 'return await tools.list_files()' })).toEqual({
    status: 0,
    stdout: '',
    stderr: '',
  })
  const broken = await oda(['check', '-', '--json'], { input: 'const n = )' })
  expect(broken.status).toBe(1)
  expect(JSON.parse(broken.stdout).findings).toMatchObject([{ line: 1, column: 11, kind: 'syntax' }])
  expect(await oda(['check', 'gone.ts'])).toMatchObject({
    status: 2,
    stderr: 'error: cannot read the program from gone.ts: there is no such file\n',
  })
})

test('a program compiles against what oda types prints, and a mistake does not', async () => {
  const { status, stdout } = await withConfig({ mcpServers: { everything } }, ['types'])
  expect(status).toBe(0)
  const cwd = tempFolder({ 'oda.d.ts': stdout })
  writeFileSync(
    join(cwd, 'program.ts'),
    `export default async function () {
      const text: string = await tools.read_file({ path: 'a' })
      const whole = await tools.everything.get_sum.raw({ a: 1, b: 2 })
      // @ts-expect-error
      await tools.everything.get_sum({ a: 1 })
      // @ts-expect-error
      await tools.nope()
      try {
        return [text, whole.content, await tools.everything['get-sum']({ a: 1, b: 2 })]
      } catch (error) {
        return error instanceof ToolCallError ? [error.toolName, error.data] : null
      }
    }`,
  )
  const args = ['--noEmit', '--strict', 'oda.d.ts', 'program.ts']
  const compiled = spawnSync(join(root, 'node_modules/.bin/tsc'), args, { cwd, encoding: 'utf8' })
  expect(compiled).toMatchObject({ stdout: '', status: 0 })
})
