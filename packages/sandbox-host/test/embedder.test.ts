import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

function embed(scenario, ...flags) {
  const script = fileURLToPath(new URL('embedder.mjs', import.meta.url))
  const args = ['--expose-gc', ...flags, script, scenario]
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 40_000 })
  return { status, lines: stdout.trim().split('\n'), stderr }
}

const REPORTS = 'demo: one,demo: 2,demo: three'

test.each(['throw', 'strict'])('in mode %s only the embedder’s own rejection ends the process', mode => {
  const { status, lines, stderr } = embed('rejections', `--unhandled-rejections=${mode}`)
  expect({ status, lines }).toEqual({ status: 1, lines: [REPORTS] })
  expect(stderr).toContain('the embedder’s own')
  expect(stderr).not.toContain('Warning')
})

test('the embedder’s listener hears its own rejections and no half’s', () => {
  expect(embed('listener')).toEqual({
    status: 0,
    lines: [REPORTS, 'heard the embedder’s own', 'survived'],
    stderr: '',
  })
})

test.each(['storage', 'hooks'])('an abort leaves a process that uses async %s intact', scenario => {
  expect(embed(scenario)).toEqual({
    status: 0,
    lines: ['HALF_ABORTED kept', 'HALF_ABORTED kept'],
    stderr: '',
  })
})

test('process.emit is as it was found once the last half has stopped', () => {
  expect(embed('restored')).toEqual({ status: 0, lines: ['false', 'true 0'], stderr: '' })
})

test('a later wrapper of process.emit stays, and ours goes when that one has', () => {
  expect(embed('wrappedAgain')).toEqual({ status: 0, lines: ['true', 'true'], stderr: '' })
})

test.each(['throw', 'strict'])(
  'in mode %s a stopped half’s late rejection does not end the process',
  mode => {
    const { status, lines, stderr } = embed('late', `--unhandled-rejections=${mode}`)
    expect({ status, lines }).toEqual({ status: 1, lines: ['true', 'survived'] })
    expect(stderr).toContain('the embedder’s own')
  },
)

test('promises are tracked no longer than a call that may call tools', () => {
  expect(embed('tracking')).toEqual({ status: 0, lines: ['false'], stderr: '' })
})

test('an abort in a tool that may call tools leaves the process intact', () => {
  expect(embed('abortedCaller')).toEqual({ status: 0, lines: ['HALF_ABORTED', 'survived'], stderr: '' })
})

test('a finalizer that blocks is aborted', () => {
  expect(embed('finalizer')).toMatchObject({ status: 0, lines: ['aborted'] })
})

test('endless async recursion is an error of the call', () => {
  expect(embed('recursion')).toMatchObject({ status: 0, lines: ['RangeError'] })
})

test('a stopped half can be collected', () => {
  expect(embed('collected')).toMatchObject({ status: 0, lines: ['collected'] })
})
