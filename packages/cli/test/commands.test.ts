import { expect, test } from 'vitest'
import manifest from '../package.json' with { type: 'json' }
import { oda } from './support.js'

test.each([[[]], [['run']], [['tools']], [['doctor']]])('%j --help teaches with examples', async args => {
  expect(await oda([...args, '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Examples:\n  oda '),
  })
})

test("--version prints the package's version", async () => {
  expect(await oda(['--version'])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' })
})

test('oda tools lists the tools, and with a query shows declarations', async () => {
  expect((await oda(['tools'])).stdout).toMatch(/^read_file {2,}\w/m)
  expect((await oda(['tools', 'edit', 'a', 'file'])).stdout).toContain('oldString: string')
  expect(JSON.parse((await oda(['tools', 'bash', '--json'])).stdout).map(tool => tool.name)).toEqual(['bash'])
  expect(await oda(['tools', 'zzzz'])).toMatchObject({ status: 1, stdout: '' })
})

test('oda doctor runs a program, and fails where there is no backend', async () => {
  expect(await oda(['doctor'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('ok    a test program ran in read-only'),
  })
  expect(
    await oda(['doctor', '--backend', process.platform === 'darwin' ? 'landlock' : 'seatbelt']),
  ).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('fail  a test program did not run'),
  })
})
