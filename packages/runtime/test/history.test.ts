import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileHistory, historyEntrySchema, readItem } from '@oda/history'
import { expect, test, vi } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { filesIn, listed, newStore } from '../../history/test/support.js'
import { echo, setUp, tool, untilAborted } from './support.js'

async function recording(options = {}) {
  const { store } = newStore()
  const made = await setUp({ history: store, limits: { spares: 0 }, ...options })
  /** All that is on record, oldest first, once the runtime has closed. */
  async function items() {
    await made.oda.close()
    return Promise.all((await listed(store, { all: true })).reverse().map(({ id }) => readItem(store, id)))
  }
  const written = () =>
    filesIn(store.folder)
      .map(path => readFileSync(path, 'utf8'))
      .join('')
  return { ...made, store, items, written }
}

test('a run keeps its program, calls, notices and output', async () => {
  const noting = tool('noting', { execute: (_, call) => (call.notice('Only page 1.'), 1) })
  const failing = tool('failing', { execute: () => Promise.reject(new Error('no such row')) })
  const { run, items, workspace } = await recording({
    tools: [noting, failing],
    chat: { id: 'c1', label: 'Agent' },
  })
  const code =
    'await tools.noting({ a: 1 })\nawait tools.failing().catch(() => {})\nconsole.log("hi")\nreturn 2'
  const { text } = await run(code)
  expect(await items()).toMatchObject([
    {
      kind: 'run',
      title: 'Run a program for a test',
      outcome: 'done',
      chatId: 'c1',
      label: 'Agent',
      workspace,
      tools: ['noting', 'failing'],
      failedCalls: 1,
      run: { program: code, end: { text, outcome: { value: 2, logs: [{ text: 'hi' }] } } },
      calls: [
        { name: 'noting', args: { a: 1 }, result: 1, notices: ['Only page 1.'], allowedBy: 'policy' },
        { name: 'failing', state: 'failed', text: 'no such row' },
      ],
    },
  ])
})

test('each question is kept with its answer and where that was given', async () => {
  const approve = ({ args, signal }) => (args.n === 1 ? false : untilAborted(signal))
  const { oda, chat, run, next, items } = await recording({ policy: { echo: 'ask' }, approve })
  const answerNext = answer =>
    chat.subscribe(function once(event) {
      if (event.type === 'question-asked' && event.question.args.n === 2)
        chat.controls.answer(event.question.questionId, answer, 'phone')
    })
  answerNext('allow-for-run')
  await run(
    'await tools.echo({ n: 1 }).catch(() => {}); await tools.echo({ n: 2 }); await tools.echo({ n: 3 })',
  )
  const [asked, calling] = [next('question-asked'), chat.call('echo', { n: 4 })]
  await asked
  oda.setPolicy({ echo: 'deny' })
  await calling
  const [ran, direct] = await items()
  expect(ran).toMatchObject({
    allowed: 1,
    declined: 1,
    questions: [
      { question: { toolName: 'echo', args: { n: 1 } }, answer: { answer: 'declined', where: 'approve' } },
      {
        question: { args: { n: 2 } },
        answer: { answer: 'allowed', standing: 'allow-for-run', where: 'phone' },
      },
    ],
  })
  expect(ran.calls.map(call => call.allowedBy)).toEqual([undefined, 'answer', 'earlier-answer'])
  expect(direct).toMatchObject({
    kind: 'call',
    title: 'echo',
    outcome: 'failed',
    questions: [{ answer: { where: 'policy' } }],
  })
})

test('a wider run that was declined is on record with its program', async () => {
  const { run, items } = await recording({ approve: () => false })
  await run('return 1', { access: 'full-access', reason: 'To see.' })
  expect(await items()).toMatchObject([
    {
      outcome: 'failed',
      questions: [{ question: { program: 'return 1', reason: 'To see.' }, answer: { answer: 'declined' } }],
    },
  ])
})

test('package starts are kept with their code, and a failed one with its error', async () => {
  const { chat, items } = await recording()
  const { packages } = chat.controls
  for (const host of ['return { apply() {} }', 'throw new Error("no luck")']) {
    const ids = await packages.define({
      name: 'notes',
      purpose: 'Keeps notes.',
      idPrefix: 'notes',
      code: { host },
    })
    await packages.run({ ...ids, mode: 'run' }).catch(() => {})
  }
  expect(await items()).toMatchObject([
    {
      kind: 'package',
      title: 'notes',
      outcome: 'done',
      package: { started: { code: { host: 'return { apply() {} }' } } },
    },
    {
      outcome: 'failed',
      package: {
        error: expect.stringContaining('no luck'),
        started: { code: { host: 'throw new Error("no luck")' } },
      },
    },
  ])
})

test('a call that is not read-only waits until a slow store has it, and so does a run', async () => {
  const stored = []
  const append = async entries => {
    await new Promise(resolve => setTimeout(resolve, 400))
    stored.push(...entries.map(entry => historyEntrySchema.parse(entry)))
  }
  const isStored = ({ n }) => stored.some(entry => entry.call?.allowedBy && entry.call.args.n === n)
  const tools = [
    tool('change', { execute: isStored }),
    tool('look', {
      annotations: { readOnlyHint: true },
      execute: () => stored.some(entry => entry.type === 'run-started'),
    }),
  ]
  const { run } = await setUp({ history: { append }, tools })
  expect(
    (await run('return [await tools.look(), await Promise.all([1, 2].map(n => tools.change({ n })))]')).text,
  ).toBe('[true,[true,true]]')
})

test('a store that never answers holds work up once', async () => {
  const append = vi.fn(() => new Promise(() => {}))
  const { run, log } = await setUp({ history: { append } })
  expect((await run('for (let n = 0; n < 100; n++) await tools.echo({}); return 1')).text).toBe('1')
  expect(append).toHaveBeenCalledTimes(1)
  expect(log).toEqual([
    "warning: the history's store did not answer within 2000 ms, so work goes on without waiting for it, and the record may have gaps",
  ])
})

test.runIf(process.platform === 'linux')('a full disk is reported once, and fails no run', async () => {
  const { oda, run, store, log } = await recording()
  await run('return 1')
  const second = oda.chat()
  symlinkSync('/dev/full', join(dirname(filesIn(store.folder)[0]), `${second.controls.historyKey}.jsonl`))
  for (const n of [1, 2])
    expect((await second.call('run_code', { code: `return (await tools.echo({ n: ${n} })).n` })).text).toBe(
      `${n}`,
    )
  await run('return 3')
  await oda.close()
  expect(log).toEqual([
    'warning: the history cannot be written, so work goes on without a record until it can: ENOSPC: no space left on device, write',
  ])
  expect((await listed(store)).map(({ outcome }) => outcome)).toEqual(['done', 'done'])
})

test('a folder that cannot be made is reported once, and fails no run', async () => {
  const folder = join(tempFolder({ state: '' }), 'state/history')
  const { oda, run, log } = await setUp({ history: fileHistory({ folder }) })
  for (const n of [1, 2]) expect((await run(`return (await tools.echo({ n: ${n} })).n`)).text).toBe(`${n}`)
  await oda.close()
  expect(log).toEqual([expect.stringMatching(/^warning: the history cannot be written, .*ENOTDIR/)])
})

test('known secrets are left out everywhere', async () => {
  const secret = 'hunter2-"secret"'
  const asking = tool('asking', {
    execute: (_, call) => call.ask({ message: secret, requestedSchema: { type: 'object' } }),
  })
  const approve = question => (question.fill ? question.fill({ password: secret }) : true)
  const { run, chat, items, written } = await recording({
    credentials: { KEY: secret },
    tools: [echo, asking],
    policy: { echo: 'ask' },
    approve,
  })
  const literal = `'${secret}'`
  await run(
    `await tools.echo({ [${literal}]: ${literal} }); await tools.asking(); console.log(${literal}); return { a: ${literal} }`,
    {
      description: secret,
      access: 'workspace-write',
      reason: secret,
    },
  )
  await run(`throw new Error(${literal})`)
  await chat.call('echo', { secret })
  const ids = await chat.controls.packages.define({
    name: secret,
    purpose: secret,
    idPrefix: 'notes',
    code: { host: `return { apply() {} } // ${secret}` },
  })
  await chat.controls.packages.run({ ...ids, mode: 'run' })
  expect(await items()).toHaveLength(4)
  expect(written()).toContain('[secret]')
  expect(written()).not.toContain('hunter2')
})

test('large values are cut with a mark, and the ends of the output stay', async () => {
  const { run, items, written } = await recording()
  await run(
    `// ${'p'.repeat(1e6)}\nfor (let n = 1; n <= 50000; n++) console.log('line ' + n); await tools.echo({ text: 'a'.repeat(1e6) }); return 'v'.repeat(1e6)`,
  )
  const [
    {
      run: { program, end },
      calls,
    },
  ] = await items()
  expect(program).toMatch(/p… \(\d+ characters are not on record\) …p/)
  const lines = end.outcome.logs.map(({ text }) => text)
  expect([lines[0], lines.at(-1)]).toEqual(['line 1', 'line 50000'])
  expect(lines).toContain(`… (${50_001 - lines.length} lines are not on record) …`)
  expect(end.outcome.value).toMatch(/v… \(1000000 characters\)$/)
  expect(calls[0].args.text).toMatch(/a… \(1000000 characters\)$/)
  expect(written().length).toBeLessThan(1_200_000)
})

test('programs and tools cannot read the record, even in their workspace', async () => {
  const workspace = tempFolder()
  const folder = join(workspace, 'history')
  mkdirSync(folder)
  writeFileSync(join(folder, 'note'), 'kept')
  const { run, chat } = await setUp({ workspace, history: fileHistory({ folder }) })
  expect((await run(`return require('fs').readFileSync('history/note', 'utf8')`)).isError).toBe(true)
  expect((await chat.call('read_file', { path: 'history/note' })).isError).toBe(true)
  expect((await chat.call('bash', { command: 'cat history/note' })).text).not.toContain('kept')
})

test('observed result types outlast the runtime, for the same tool in a chat of nobody in particular', async () => {
  const [workspace, { store }] = [tempFolder(), newStore()]
  const rows = tool('rows', {
    execute: () => [
      { id: 1, tags: [] },
      { id: 2, note: null, tags: [] },
    ],
  })
  const described = async (tools, chat?) => {
    const made = await setUp({ workspace, history: store, tools, chat, limits: { spares: 0 } })
    return (await made.chat.call('tool_describe', { names: ['rows'] })).text
  }
  const first = await setUp({ workspace, history: store, tools: [rows] })
  await first.chat.call('rows')
  const before = (await first.chat.call('tool_describe', { names: ['rows'] })).text
  await first.oda.close()
  expect(before).toContain('note?: null')
  expect(await described([rows])).toBe(before)
  expect(await described([{ ...rows, description: 'Other rows.' }])).not.toContain('note')
  expect(await described([rows], { context: { user: 7 } })).not.toContain('note')
})

test('without the option nothing is recorded', async () => {
  const state = tempFolder()
  vi.stubEnv('XDG_STATE_HOME', state)
  for (const history of [undefined, true]) {
    const { oda, chat } = await setUp({ history, limits: { spares: 0 } })
    await chat.call('echo')
    await oda.close()
    expect(filesIn(state).some(path => path.includes('/oda/history/'))).toBe(history === true)
  }
  vi.unstubAllEnvs()
})

test('a secret is taken out of a title before that is cut', async () => {
  const secret = `ghp_${'A1'.repeat(30)}`
  const { run, items, written } = await recording({ credentials: { KEY: secret } })
  await run(`const headers = { authorization: "${secret}" }`, { description: undefined })
  await run('return 1', { description: `${'Word '.repeat(35)}${secret}` })
  expect((await items())[0].title).toBe('const headers = { authorization: "[secret]" }')
  expect(written()).not.toContain('ghp_')
})

test('after a flood of reads, a call with effects is still on record with each of its arguments', async () => {
  const look = tool('look', { annotations: { readOnlyHint: true }, execute: () => 'x'.repeat(1000) })
  const { run, items } = await recording({ tools: [look, echo] })
  await run(`await tools.echo({ content: 'c'.repeat(9000), path: 'first.txt' })
    await Promise.all(Array.from({ length: 12000 }, () => tools.look()))
    await tools.echo({ owner: 'o'.repeat(40), branch: 'b'.repeat(40), path: 'last.txt' })`)
  const [{ calls, callCount }] = await items()
  expect(callCount).toBe(12_002)
  expect(calls.length).toBeLessThanOrEqual(10_001)
  expect([calls[0], calls.at(-1)]).toMatchObject([
    { state: 'done', args: { path: 'first.txt' } },
    { state: 'done', args: { path: 'last.txt' } },
  ])
})

test("a yes and a package's code are stored before what they allow, also in a flood of calls", async () => {
  const stored = []
  const append = async entries => {
    await new Promise(resolve => setImmediate(resolve))
    stored.push(...entries)
  }
  const asked = tool('asked', { policy: 'ask', execute: () => stored.filter(({ answer }) => answer).length })
  const { run, chat } = await setUp({
    history: { append },
    tools: [echo, asked],
    approve: () => 'allow-for-chat',
  })
  expect((await run('for (let n = 0; n < 30; n++) await tools.echo(); return tools.asked()')).text).toBe('1')
  const host = 'await new Promise(() => {})'
  const ids = await chat.controls.packages.define({
    name: 'hangs',
    purpose: 'Hangs.',
    idPrefix: 'hangs',
    code: { host },
  })
  void chat.controls.packages.run({ ...ids, mode: 'run' }).catch(() => {})
  await expect.poll(() => stored.find(({ type }) => type === 'package')?.started.code).toEqual({ host })
})

test('a store whose types hang or throw stops nothing', async () => {
  const hangs = await setUp({ history: { append() {}, readTypes: () => new Promise(() => {}) } })
  expect(hangs.log).toEqual([expect.stringContaining('did not answer within 2000 ms')])
  const { oda, chat, log } = await setUp({
    history: { append() {}, readTypes: () => ({}), writeTypes: () => JSON.parse('') },
  })
  await chat.call('echo', {})
  await chat.call('tool_describe', { names: ['echo'] })
  await oda.close()
  expect(log).toEqual([expect.stringContaining('the history cannot be written')])
})

test('a call that asked for wider access was allowed by its answer, and an answer for the chat can be found', async () => {
  const approve = ({ kind, program }) => (kind === 'tool' ? 'allow-for-chat' : program === 'true')
  const { run, chat, items } = await recording({ policy: { echo: 'ask' }, approve })
  const wider = command =>
    `await tools.bash({ command: '${command}', access: 'full-access', reason: 'To see.' }).catch(() => {})`
  await run(`${wider('true')}; ${wider('false')}; await tools.echo()`)
  await run('await tools.echo()')
  const live = chat.controls.history().runs[0].calls
  const [first, second] = await items()
  for (const calls of [live, first.calls])
    expect(calls.map(call => call.allowedBy)).toEqual(['answer', undefined, 'answer'])
  expect(first).toMatchObject({ mode: 'read-only', widerMode: 'full-access' })
  expect(second.calls).toMatchObject([{ allowedBy: 'earlier-answer', allowedIn: first.id }])
})
