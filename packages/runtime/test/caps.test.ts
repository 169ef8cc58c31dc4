import { describe, expect, test } from 'vitest'
import { backends, setUp } from './support.js'

const RUN_MEMORY =
  'Error: code run failed (worker-exit): the run and what it started passed the memory limit (limits.memoryMiB: 96 MiB); work on the data in smaller pieces'
const RUN_PROCESSES =
  'Error: code run failed (worker-exit): the run passed the limit on processes at one time (limits.processes: 3, its own included); start fewer at once'
const COMMAND_MEMORY =
  'The command was killed (worker-exit): with what it started, it passed the memory limit (limits.memoryMiB: 96 MiB). Work on the data in smaller pieces.'
const COMMAND_PROCESSES =
  'The command was killed (worker-exit): it passed the limit on processes at one time (limits.processes: 3, its own included). Start fewer at once.'

const limits = { memoryMiB: 96, processes: 3 }
const HOLD = 'globalThis.held = Buffer.alloc(128 * 2 ** 20, 1); setTimeout(() => {}, 10000)'
const greedyProgram = `${HOLD}; await new Promise(resolve => setTimeout(resolve, 10000))`
const greedyCommand = `'${process.execPath}' -e '${HOLD}'`
const FOUR = 'sleep 10 & sleep 10 & sleep 10 & wait'

describe.runIf(process.platform === 'linux').each(backends)('%s', backend => {
  test('a run that passes a cap is told which, in a spare too, and the next run works', async () => {
    const { run } = await setUp({ backend, limits })
    expect((await run(greedyProgram)).text).toContain(RUN_MEMORY)
    const forking = `try { require('node:child_process').execSync('${FOUR}') } catch {} return 'survived'`
    expect((await run(forking)).text).toContain(RUN_PROCESSES)
    expect((await run('return 1')).text).toBe('1')
  })

  test('bash has all of its processes, and says which cap it passed in a notice', async () => {
    const { chat, run } = await setUp({ backend, limits })
    const within = await chat.call('bash', { command: 'sleep 0.2 & sleep 0.2 & wait' })
    expect(within.value).toEqual({ exitCode: 0, stdout: '', stderr: '' })
    const past = await chat.call('bash', { command: `echo before; ${FOUR}` })
    expect(past.value).toEqual({ exitCode: null, signal: 'SIGKILL', stdout: 'before\n', stderr: '' })
    expect(past.text).toContain(COMMAND_PROCESSES)
    const { text } = await run(`await tools.bash({ command: ${JSON.stringify(greedyCommand)} })`)
    expect(text).toContain(COMMAND_MEMORY)
  })

  test('a background job is capped', async () => {
    const { chat } = await setUp({ backend, limits })
    const { value } = await chat.call('bash', { command: greedyCommand, background: true })
    const ended = await chat.call('job_output', { ...value, waitForEnd: true })
    expect(ended.value).toEqual({ state: 'exited', stdout: '', stderr: '' })
    expect(ended.text).toContain(COMMAND_MEMORY)
  })
})

describe.runIf(process.platform === 'linux')('with Full access', () => {
  test('a wider run and a wider command keep the caps', async () => {
    const { chat, run } = await setUp({ limits, approve: () => true })
    const wider = { access: 'full-access', reason: 'To test the caps.' }
    const { text } = await run(greedyProgram, wider)
    expect(text).toContain(RUN_MEMORY)
    expect(text).toContain('File sandbox: full-access')
    expect((await chat.call('bash', { command: FOUR, ...wider })).text).toContain(COMMAND_PROCESSES)
  })
})

test.each([
  [{ memoryMiB: 8 }, 'limits.memoryMiB: Too small: expected number to be >=32'],
  [{ processes: 0 }, 'limits.processes: Too small: expected number to be >0'],
])('a cap that nothing could run under is refused: %o', async (limits, problem) => {
  await expect(setUp({ limits })).rejects.toThrow(problem)
})
