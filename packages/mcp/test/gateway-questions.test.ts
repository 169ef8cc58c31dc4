import { describe, expect, test } from 'vitest'
import { accept, connected, NEW, OLD, PAIRS, program, textOf } from './gateway/served.js'

const FREE_THEN_ASK = 'await tools.free(); return await tools.github.create_issue({ n: 5 })'
const PARALLEL = 'await Promise.all(Array.from({ length: 30 }, (_, n) => tools.github.create_issue({ n })))'
const SEQUENTIAL = 'for (let n = 0; n < 30; n++) await tools.github.create_issue({ n })'
const WIDER = { access: 'workspace-write', reason: 'To save the report.' }
const START = `const ids = await tools.package_define({ name: 'notes', purpose: 'Keeps notes', idPrefix: 'notes',
  code: { host: 'return { apply() {} }' } })
  return (await tools.package_run({ ...ids, mode: 'run' })).state`
const choicesOf = form => form.requestedSchema.properties.answer.enum

describe.each(PAIRS)('over $transport in $revision', pair => {
  test('a question is put while the run stays alive, and only a yes lets the call go ahead', async () => {
    const refusals = [{ action: 'decline' }, accept('deny')]
    const answers = [accept(), ...refusals]
    const { run, effects, forms } = await connected({ ...pair, answer: () => answers.shift() })
    expect(await run(FREE_THEN_ASK)).toBe('5')
    expect(forms[0].message).toBe('Allow the call to github.create_issue?\n\nArguments:\n{\n  "n": 5\n}')
    expect(choicesOf(forms[0])).toEqual(['allow', 'allow-for-run', 'allow-for-chat', 'deny'])
    for (const _ of refusals) expect(await run(FREE_THEN_ASK)).toContain('the user declined the call to')
    expect(effects).toEqual(['free 0', 'create_issue 5', 'free 0', 'free 0'])
  })

  test("a question has the tool's line on what the call does", async () => {
    const { oda, run, forms } = await connected({ ...pair, answer: () => accept() })
    oda.addTools([
      { name: 'drop', description: 'Drop.', policy: 'ask', action: 'DELETE\n/a', execute: () => 1 },
    ])
    await run('return tools.drop({})')
    expect(forms[0].message).toBe('Allow the call to drop?\n\nDELETE /a\n\nArguments:\n{}')
  })

  test('thirty calls stay within the round limit, and allowing for the run takes one question', async () => {
    let choice = 'allow'
    const { run, effects, forms } = await connected({ ...pair, answer: () => accept(choice) })
    await run(PARALLEL)
    expect([new Set(effects).size, forms.length]).toEqual([30, 30])
    choice = 'allow-for-run'
    await run(PARALLEL)
    await run(SEQUENTIAL)
    expect([effects.length, forms.length]).toEqual([90, 32])
  })

  test("a package's calls ask the client whose request waits for them, in apply too", async () => {
    const host = `const create = (ctx, n) => ctx.tools.call('github.create_issue', { n })
      return async ctx => {
        await create(ctx, 1)
        ctx.tools.register(harness.defineTool({ name: 'file', description: 'Files.', parameters: {},
          output: { schema: { type: 'json' }, render: () => [] }, execute: () => create(ctx, 2) }))
      }`
    const { run, effects, forms } = await connected({ ...pair, answer: () => accept() })
    const start = START.replace("'return { apply() {} }'", JSON.stringify(host))
    expect([await run(start), await run('return await tools.file()')]).toEqual(['running', '2'])
    expect([effects, forms.length]).toEqual([['create_issue 1', 'create_issue 2'], 2])
  })

  test('each of several calls at once gets its own answer', async () => {
    const answer = ({ message }) => accept(message.includes('"n": 2') ? 'deny' : 'allow')
    const { client, effects, forms } = await connected({ ...pair, toolMode: 'both', answer })
    const calls = [1, 2, 3].map(n => client.callTool({ name: 'github__create_issue', arguments: { n } }))
    expect((await Promise.all(calls)).map(result => result.isError)).toEqual([false, true, false])
    expect(effects.toSorted((a, b) => a.localeCompare(b))).toEqual(['create_issue 1', 'create_issue 3'])
    expect(choicesOf(forms[0])).toEqual(['allow', 'allow-for-chat', 'deny'])
  })

  test('wider access shows the reason and the program, and a package its code', async () => {
    const { run, forms } = await connected({ ...pair, mode: 'read-only', answer: () => accept() })
    expect(await run('return 41 + 1', WIDER)).toMatch(/^42/)
    expect(await run(START)).toMatch(/^running/)
    expect(forms[0].message).toContain('Reason: To save the report.\n\nProgram:\nreturn 41 + 1')
    expect(forms[1].message).toContain('Host half:\nreturn { apply() {} }')
    expect(forms.flatMap(choicesOf)).toEqual(['allow', 'deny', 'allow', 'deny'])
  })

  test('a client that cannot ask is given the line of config', async () => {
    const { run, effects } = await connected({ ...pair, mode: 'read-only' })
    expect(await run(FREE_THEN_ASK)).toContain('"policy": { "github.create_issue": "allow" }')
    expect(await run(START)).toContain('"policy": { "package_run": "allow" }')
    expect(await run('return 1', WIDER)).toContain('"mode": "workspace-write"')
    expect(effects).toEqual(['free 0'])
  })

  test('with waitElsewhere, such a question stays open for the controls', async () => {
    const { run, chats } = await connected({ ...pair, waitElsewhere: true })
    const text = run(FREE_THEN_ASK)
    await expect.poll(() => chats[0]?.controls.questions().length).toBe(1)
    chats[0].controls.answer('question-1', true)
    expect(await text).toBe('5')
  })
})

describe.each(['stdio', 'http'])(`over %s in ${OLD}`, transport => {
  test('a question that is answered elsewhere is taken back from the client', async () => {
    let dropped = false
    const answer = (_, signal) => new Promise(() => signal.addEventListener('abort', () => (dropped = true)))
    const { run, chats, forms } = await connected({ transport, revision: OLD, answer })
    const text = run(FREE_THEN_ASK)
    await expect.poll(() => forms.length).toBe(1)
    chats[0].controls.answer('question-1', true)
    expect(await text).toBe('5')
    await expect.poll(() => dropped).toBe(true)
  })

  test('a question that the client never answers is refused in time', async () => {
    const answer = () => new Promise(() => {})
    const { run, effects } = await connected({ transport, revision: OLD, answer, answerTimeoutMs: 50 })
    expect(await run(FREE_THEN_ASK)).toContain('the client gave no answer (Request timed out)')
    expect(effects).toEqual(['free 0'])
  })
})

describe.each(['stdio', 'http'])(`over %s in ${NEW}`, transport => {
  async function parked(request, options = {}) {
    const served = await connected({ transport, revision: NEW, answer: accept, toolMode: 'both', ...options })
    const send = more => served.client.callTool({ ...request, ...more }, { allowInputRequired: true })
    const { requestState } = await send({})
    const yes = { requestState, inputResponses: { 'question-1': accept() } }
    return { ...served, send, yes }
  }

  test('the same answer sent again has one effect and the same result', async () => {
    const { send, yes, effects } = await parked(program(FREE_THEN_ASK))
    const results = [...(await Promise.all([send(yes), send(yes)])), await send(yes)]
    expect(results.map(textOf)).toEqual(['5', '5', '5'])
    expect(effects).toEqual(['free 0', 'create_issue 5'])
  })

  test('state that is forged, missing, foreign or of another call runs nothing and loses nothing', async () => {
    const { send, yes, effects } = await parked(program(FREE_THEN_ASK))
    const other = await parked(program(FREE_THEN_ASK))
    const states = [yes.requestState.replace('v1.e', 'v1.f'), '', undefined, other.yes.requestState]
    for (const wrong of [...states.map(requestState => ({ requestState })), program('await tools.free()')]) {
      await expect(send({ ...yes, ...wrong })).rejects.toThrow(
        'does not carry the requestState that Oda gave',
      )
    }
    expect(effects).toEqual(['free 0'])
    expect(textOf(await send(yes))).toBe('5')
  })

  test('a question that got no answer is put again', async () => {
    const { send, yes } = await parked(program(FREE_THEN_ASK))
    const { inputRequests, requestState } = await send({ ...yes, inputResponses: {} })
    expect(Object.keys(inputRequests)).toEqual(['question-1'])
    expect(textOf(await send({ ...yes, requestState }))).toBe('5')
  })

  test('a parked run that is answered elsewhere carries on, and keeps its result for the client', async () => {
    const { send, yes, chats, effects } = await parked(program(FREE_THEN_ASK))
    chats[0].controls.answer('question-1', true)
    await expect.poll(() => effects.length).toBe(2)
    expect(textOf(await send({ ...yes, inputResponses: { 'question-1': { action: 'decline' } } }))).toBe('5')
  })

  test('a yes that comes after the run has ended gets its failure and runs nothing', async () => {
    const { send, yes, chats, effects } = await parked(program(FREE_THEN_ASK))
    chats[0].controls.stopRun('run-1')
    await expect.poll(() => chats[0].controls.questions()).toEqual([])
    expect(textOf(await send(yes))).toContain('code run failed (abort)')
    expect(effects).toEqual(['free 0'])
  })

  test('an abandoned direct call is freed, and its state expires', async () => {
    const { send, yes, chats, effects } = await parked(
      { name: 'github__create_issue' },
      { answerTimeoutMs: 50 },
    )
    await expect.poll(() => chats[0].controls.questions()).toEqual([])
    await expect(send(yes)).rejects.toThrow('this requestState has expired')
    expect(effects).toEqual([])
  })
})
