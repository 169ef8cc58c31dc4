import { expect, test, vi } from 'vitest'
import { echo, setUp, tool, untilAborted } from './support.js'

const NOT_RUN =
  'The run ended while a question was open: the call to deploy had not been approved yet, and did not run.'
const FORM = { message: 'Which card?', requestedSchema: { type: 'object', properties: {} } }

/** Nobody answers. A program awaits `tools.asked()` to go on once a question is open. */
async function unattended(limits = {}) {
  const execute = vi.fn()
  let onAsked
  const tools = [
    echo,
    tool('deploy', { policy: 'ask', execute }),
    tool('slow', { execute: (_, { signal }) => untilAborted(signal) }),
    tool('pay', { execute: (_, context) => context.ask(FORM) }),
    tool('asked', {
      execute: () => made.chat.controls.questions().length > 0 || new Promise(resolve => (onAsked = resolve)),
    }),
  ]
  const approve = ({ signal }) => {
    onAsked?.(true)
    return untilAborted(signal)
  }
  const made = await setUp({ tools, approve, limits: { spares: 0, ...limits } })
  const linesOf = async running =>
    (await running).text.split('\n').filter(line => !line.startsWith('File sandbox'))
  return { ...made, execute, linesOf }
}

test('however a run ends, a call whose question is open is said not to have run', async () => {
  const { run, chat, execute, linesOf } = await unattended({ outputBytes: 10_000 })
  const endings = {
    'return 1': '1',
    'throw new Error("other")': 'Error: code run failed (exception)',
    'process.exit(3)': 'Error: code run failed (worker-exit)',
    'for (;;) console.log("x".repeat(999))': 'Error: code run failed (output-limit)',
  }
  for (const [ending, start] of Object.entries(endings)) {
    const lines = await linesOf(run(`tools.deploy(); await tools.asked(); ${ending}`))
    expect(lines[0].slice(0, start.length)).toBe(start)
    expect(lines.filter(line => !/^(Results so far|- asked)/.test(line)).at(-1)).toBe(NOT_RUN)
    expect(lines.join()).not.toContain('Calls aborted')
  }
  expect(chat.controls.history().runs[0].calls[0]).toMatchObject({
    state: 'aborted',
    text: 'the call to deploy was aborted while its question was open: it had not been approved yet, and did not run.',
  })
  expect(execute).not.toHaveBeenCalled()
})

test('a stopped run tells apart the calls that completed, were running, asked for input and never started', async () => {
  const { run, chat, next, linesOf } = await unattended({ concurrentCalls: 4 })
  const asked = next('question-asked', ({ question }) => question.args.n === 2)
  const running = run(`await tools.echo()
    await Promise.all([tools.slow(), tools.pay(), ...[1, 2, 3].map(n => tools.deploy({ n })), tools.slow()])`)
  await asked
  chat.controls.stopRun('run-1')
  expect(await linesOf(running)).toEqual([
    'Error: code run failed (abort): the run was stopped',
    'Calls that had completed: echo (1)',
    'Calls aborted because the run ended first: slow (1), pay (1)',
    'The run ended while a question was open: the call to pay had started, and had asked the user for input.',
    'The run ended while a question was open: 2 calls to deploy had not been approved yet, and did not run.',
    'Calls that were still queued, and did not run: deploy (1), slow (1)',
    'Results so far. To use one without calling again: await tools.call_result({ runId: "run-1", callId })',
    '- echo (call-2; not read-only): {}',
  ])
})

test('a package start from a program, and wider access, are said not to have run', async () => {
  const { run, next, linesOf } = await unattended()
  const start = `const ids = await tools.package_define({ name: 'notes', purpose: 'Keeps notes', idPrefix: 'notes',
    code: { host: 'return { apply() {} }' } })
    tools.package_run({ ...ids, mode: 'run' }); await tools.asked(); return 1`
  expect(await linesOf(run(start))).toEqual([
    '1',
    'The run ended while a question was open: the call to package_run had not been approved yet, and did not run.',
  ])
  const stop = new AbortController()
  void next('question-asked').then(() => stop.abort())
  const wider = { access: 'full-access', reason: 'It needs to.' }
  expect(await linesOf(run('return 1', wider, { signal: stop.signal }))).toEqual([
    'Error: code run failed (abort): the run was stopped',
    'The run ended while a question was open: the call to run_code had not been approved yet, and did not run.',
  ])
})

test.each([
  [
    'deploy',
    'Error: the call to deploy was aborted while its question was open: it had not been approved yet, and did not run.',
  ],
  ['pay', 'Error: the call to pay was aborted. It may have had effects; check before repeating it.'],
])('a direct call to %s that is aborted during its question says whether it ran', async (name, text) => {
  const { chat, next } = await unattended()
  const stop = new AbortController()
  void next('question-asked').then(() => stop.abort())
  expect(await chat.call(name, {}, { signal: stop.signal })).toMatchObject({ code: 'CALL_ABORTED', text })
})
