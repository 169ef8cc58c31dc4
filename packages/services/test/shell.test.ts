import { execFileSync } from 'node:child_process'
import { constants, existsSync, openSync } from 'node:fs'
import { createConfinement } from '@oda/confinement'
import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { assertProperty } from '../../../test/property.js'
import { createShell } from '../src/index.js'
import { BoundedOutput } from '../src/shell/output.js'
import { codeOf, sandbox } from './sandbox.js'

const confinement = createConfinement()
const confinable = (await confinement.survey()).some(report => report.usable)
const modes = ['full-access' as const, ...(confinable ? ['workspace-write' as const] : [])]

function setUp(mode: (typeof modes)[number] = 'full-access', concurrency?: number) {
  const place = sandbox()
  return { ...place, shell: createShell({ access: { ...place.access, mode }, confinement, concurrency }) }
}

test.each(modes)('in %s a command runs in the workspace with no variables, terminal or input', async mode => {
  vi.stubEnv('ODA_TEST_SECRET', 'secret')
  onTestFinished(() => void vi.unstubAllEnvs())
  const { shell, access } = setUp(mode)
  const command = 'pwd; cat; echo "[$ODA_TEST_SECRET]"; (: </dev/tty) 2>/dev/null || echo none >&2; exit 3'
  expect(await shell.run({ command })).toEqual({
    exitCode: 3,
    signal: null,
    timedOut: false,
    aborted: false,
    timeoutMs: 120_000,
    stdout: { text: `${access.workspace}\n[]\n`, truncated: false },
    stderr: { text: 'none\n', truncated: false },
  })
})

test.each(modes)('in %s a background child neither holds up the call nor outlives it', async mode => {
  const { shell, at } = setUp(mode)
  execFileSync('mkfifo', [at('pipe')])
  const result = await shell.run({ command: 'exec 5<>pipe; sleep 300 & echo started' })
  expect([result.exitCode, result.stdout.text]).toEqual([0, 'started\n'])
  // Opening a pipe to write without waiting fails once nobody has it open to read.
  expect(() => openSync(at('pipe'), constants.O_WRONLY | constants.O_NONBLOCK)).toThrow('ENXIO')
})

test.each(modes)('in %s an abort kills the command and keeps its output', async mode => {
  const { shell, at } = setUp(mode)
  const controller = new AbortController()
  const running = shell.run({
    // The kill also ends the process that carries the output, so the loop waits until that has emptied the pipe.
    command: 'trap "" TERM; echo before; while read -t 0 </dev/stdout; do :; done; : >ready; sleep 300',
    signal: controller.signal,
  })
  await expect.poll(() => existsSync(at('ready'))).toBe(true)
  controller.abort()
  expect(await running).toMatchObject({
    exitCode: null,
    aborted: true,
    timedOut: false,
    stdout: { text: 'before\n' },
  })
})

test('a timeout kills the command and keeps its output, and a long one is capped', async () => {
  const { shell } = setUp()
  const result = await shell.run({ command: 'echo before; sleep 300', timeoutMs: 1500 })
  expect(result).toMatchObject({
    exitCode: null,
    timedOut: true,
    aborted: false,
    stdout: { text: 'before\n' },
  })
  expect(await shell.run({ command: 'true', timeoutMs: 1e12 })).toMatchObject({
    exitCode: 0,
    timeoutMs: 600_000,
  })
})

test('long output keeps its start and end, in whole characters, and says what is missing', async () => {
  const command = 'printf abcdé; head -c 3000000 /dev/zero; printf éwxyz'
  expect((await setUp().shell.run({ command, maxBytes: 10 })).stdout).toEqual({
    text: 'abcd\n[output truncated: 3000002 bytes left out here]\nwxyz',
    truncated: true,
  })
})

test('how output arrives does not change what is kept', () => {
  const property = fc.property(
    fc.array(fc.string(), { size: 'medium' }),
    fc.integer({ min: 1, max: 40 }),
    (chunks, half) => {
      const output = new BoundedOutput(2 * half)
      for (const chunk of chunks) output.add(Buffer.from(chunk))
      const all = chunks.join('')
      const missing = all.length - 2 * half
      const cut = `${all.slice(0, half)}\n[output truncated: ${missing} bytes left out here]\n${all.slice(-half)}`
      expect(output.read().text).toBe(missing > 0 ? cut : all)
    },
  )
  assertProperty(property, { seed: 2 })
})

test('commands past the bound wait their turn, and one aborted while waiting never starts', async () => {
  const { shell, read } = setUp('full-access', 1)
  const controller = new AbortController()
  const runs = [1, 2, 3].map(n =>
    shell.run({
      command: `echo -n "(${n}" >>log; sleep 0.05; echo -n ")" >>log`,
      signal: n === 2 ? controller.signal : undefined,
    }),
  )
  controller.abort()
  expect((await Promise.all(runs)).map(run => run.aborted)).toEqual([false, true, false])
  expect(read('log')).toBe('(1)(3)')
})

test('a command that cannot be run is refused', async () => {
  const { shell, access, at } = setUp()
  expect(await codeOf(shell.run({ command: 'a\0b' }))).toBe('BASH_INVALID_COMMAND')
  expect(await codeOf(shell.run({ command: '#'.repeat(120_001) }))).toBe('BASH_INVALID_COMMAND')
  expect(await codeOf(shell.run({ command: 'true', timeoutMs: 0 }))).toBe('BASH_INVALID_TIMEOUT')
  const lost = createShell({ access: { ...access, mode: 'full-access', workspace: at('gone') }, confinement })
  await expect(lost.run({ command: 'true' })).rejects.toMatchObject({ name: 'Refusal' })
})

test.each(modes)('in %s the longest command allowed runs', async mode => {
  const command = 'echo ok #'.padEnd(120_000, '"')
  expect((await setUp(mode).shell.run({ command })).stdout.text).toBe('ok\n')
})
