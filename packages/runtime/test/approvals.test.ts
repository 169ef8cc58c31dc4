import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { backends, echo, setUp, tool, untilAborted } from './support.js'

const waitForControls = ({ signal }) => untilAborted(signal)

describe('a call that asks', () => {
  test('asks the same inside a program as outside', async () => {
    const approve = vi.fn(question => question.args.ok)
    const execute = vi.fn(() => 'deployed')
    const { chat, run } = await setUp({ tools: [tool('deploy', { policy: 'ask', execute })], approve })
    const declined =
      'the user declined the call to deploy, so it did not go ahead. Do not ask again unless they want you to.'
    expect((await chat.call('deploy', { ok: true })).text).toBe('deployed')
    expect((await chat.call('deploy', { ok: false })).text).toBe(`Error: ${declined}`)
    const code =
      'return [await tools.deploy({ ok: true }), await tools.deploy({ ok: false }).catch(e => e.message)]'
    expect((await run(code)).value.value).toEqual(['deployed', declined])
    expect(execute).toHaveBeenCalledTimes(2)
    expect(
      approve.mock.calls.map(([question]) => [question.kind, question.toolName, question.runId]),
    ).toEqual([
      ['tool', 'deploy', undefined],
      ['tool', 'deploy', undefined],
      ['tool', 'deploy', 'run-1'],
      ['tool', 'deploy', 'run-1'],
    ])
  })

  test('is answered no when there is nobody to ask, and the message says how to allow it', async () => {
    const { chat } = await setUp()
    expect((await chat.call('web_fetch', { url: 'http://127.0.0.1/' })).text).toBe(
      'Error: the call to web_fetch needs approval, and there is nobody to ask. To allow it, pass an approve function to createOda.',
    )
  })

  test.each([['yes'], [1], [undefined]])('takes %j for a no', async answer => {
    const { chat } = await setUp({ tools: [tool('deploy', { policy: 'ask' })], approve: () => answer })
    expect((await chat.call('deploy')).code).toBe('QUESTION_DECLINED')
  })

  test('is not put for bad arguments or a denied tool', async () => {
    const approve = vi.fn(() => true)
    const inputSchema = { type: 'object', required: ['id'] }
    const tools = [tool('deploy', { policy: 'ask', inputSchema }), tool('drop', { policy: 'deny' })]
    const { chat, run } = await setUp({ tools, approve })
    expect((await chat.call('deploy')).code).toBe('CALL_ARGUMENTS_INVALID')
    expect((await run('await tools.drop()')).text).toContain('drop is denied by policy, and was not called.')
    expect(approve).not.toHaveBeenCalled()
  })

  test('waits against the deadline, is then withdrawn, and a late yes does nothing', async () => {
    let question
    let answer
    const approve = asked => new Promise(resolve => ([question, answer] = [asked, resolve]))
    const execute = vi.fn()
    const { chat, run, events } = await setUp({
      tools: [tool('deploy', { policy: 'ask', execute })],
      approve,
    })
    const result = await run('await tools.deploy()', { timeoutMs: 3000 })
    expect(result.value.failure).toEqual({ kind: 'timeout', message: 'execution deadline reached (3000ms)' })
    expect(result.text.split('\n')[1]).toBe(
      'The run ended while a question was open: the call to deploy had not been approved yet, and did not run.',
    )
    expect(question.signal.aborted).toBe(true)
    expect(events).toContainEqual({
      type: 'question-settled',
      questionId: question.questionId,
      answer: 'withdrawn',
    })
    expect(chat.controls.questions()).toEqual([])
    answer(true)
    await new Promise(resolve => setImmediate(resolve))
    expect(execute).not.toHaveBeenCalled()
  })

  test('takes the first answer, and runs the arguments that were shown', async () => {
    const { chat, next } = await setUp({
      tools: [tool('deploy', { policy: 'ask' })],
      approve: waitForControls,
    })
    const args = { to: 'staging' }
    const asked = next('question-asked')
    const calling = chat.call('deploy', args)
    const { question } = await asked
    args.to = 'production'
    expect(chat.controls.questions()).toEqual([question])
    expect([true, false].map(answer => chat.controls.answer(question.questionId, answer))).toEqual([
      true,
      false,
    ])
    expect((await calling).value).toEqual({ to: 'staging' })
  })

  test('"allow for this run" covers one tool in one run', async () => {
    const asked = []
    const approve = question => asked.push(`${question.runId} ${question.toolName}`) && 'allow-for-run'
    const { run } = await setUp({ tools: ['a', 'b'].map(name => tool(name, { policy: 'ask' })), approve })
    await run('await tools.a(); await tools.a(); await tools.b()')
    await run('await tools.a()')
    expect(asked).toEqual(['run-1 a', 'run-1 b', 'run-2 a'])
  })
})

describe.each(backends)('access under %s', backend => {
  const write = path => `require('node:fs').appendFileSync(${JSON.stringify(path)}, 'x')`

  test('each mode allows what it says', async () => {
    const { oda, workspace, outside } = await setUp({ backend })
    const allowed = {}
    for (const mode of ['read-only', 'workspace-write', 'full-access']) {
      const chat = oda.chat({ mode })
      const paths = [join(workspace, mode), join(outside, mode)]
      for (const path of paths) await chat.call('run_code', { code: write(path) })
      allowed[mode] = paths.map(path => existsSync(path))
    }
    expect(allowed).toEqual({
      'read-only': [false, false],
      'workspace-write': [true, false],
      'full-access': [true, true],
    })
  })

  test('a hidden file is out of reach, and a file made beside it later is not', async () => {
    const { workspace } = await setUp()
    writeFileSync(join(workspace, 'config'), 'secret')
    const { run } = await setUp({ backend, workspace, hidden: [join(workspace, 'config')] })
    const read = name => run(`return require('node:fs').readFileSync('${name}', 'utf8')`)
    expect((await read('config')).text).not.toContain('secret')
    writeFileSync(join(workspace, 'later'), 'plain')
    expect((await read('later')).text).toBe('plain')
  })

  test('a partly enforced run says so, failed or not', async () => {
    const { run } = await setUp({ backend, mode: 'workspace-write' })
    for (const code of ['return 1', 'throw 1']) {
      const { text } = await run(code)
      expect(text.endsWith('\nFile sandbox enforcement is partial on this host.')).toBe(
        backend === 'landlock',
      )
    }
  })

  test('a change is denied first; a wider run is asked for with its reason, and covers that run alone', async () => {
    const { chat, run, next, workspace } = await setUp({ backend, approve: waitForControls })
    const path = join(workspace, 'out.txt')
    const denied = await run(write(path))
    expect(denied.text).toContain(
      '\nFile sandbox: read-only\nThe read-only file sandbox denied an operation.',
    )
    expect(denied.text).toContain('access: "workspace-write"')
    expect(chat.controls.history().runs).toHaveLength(1)

    const code = `${write(path)}\nreturn tools.write_file({ path: 'tool.txt', content: '' }).then(() => 'wrote', () => 'refused')`
    const asked = next('question-asked')
    const running = run(code, { access: 'workspace-write', reason: 'It saves the report.' })
    const { question } = await asked
    expect(question).toMatchObject({ kind: 'wider-access', reason: 'It saves the report.', program: code })
    expect(chat.controls.history().runs).toHaveLength(1)
    chat.controls.answer(question.questionId, true)
    expect((await running).value).toMatchObject({ value: 'refused', sandbox: { mode: 'workspace-write' } })

    expect((await run(write(path))).value.sandbox).toMatchObject({ mode: 'read-only', denied: true })
    expect(readFileSync(path, 'utf8')).toBe('x')
  })
})

describe('wider access', () => {
  const wider = { access: 'full-access', reason: 'It needs to.' }

  test('that is declined, or has no reason, runs nothing', async () => {
    const execute = vi.fn()
    const { run } = await setUp({ tools: [{ ...echo, execute }], approve: () => false })
    expect((await run('await tools.echo()', wider)).text).toContain(
      'the user declined wider access (full-access)',
    )
    expect((await run('await tools.echo()', { access: 'full-access' })).text).toBe(
      'Error: access "full-access" needs a reason: one sentence that tells the user why. Nothing ran.',
    )
    expect(execute).not.toHaveBeenCalled()
  })

  test('is not asked for when the chat already has it', async () => {
    const { run } = await setUp({ mode: 'workspace-write' })
    expect((await run('return 1', { access: 'workspace-write' })).value.value).toBe(1)
    expect((await run('return 1', { access: 'read-only' })).value.sandbox.mode).toBe('read-only')
  })

  test('starts the clock after the answer', async () => {
    const approve = () => new Promise(resolve => setTimeout(resolve, 3200, true))
    const { run } = await setUp({ approve })
    expect((await run('return 1', { ...wider, timeoutMs: 3000 })).text).toBe('1')
  })

  test('that is stopped while it asks is an abort', async () => {
    const controller = new AbortController()
    const { run } = await setUp({ approve: () => controller.abort() ?? true })
    const { value } = await run('return 1', wider, { signal: controller.signal })
    expect(value).toMatchObject({ failure: { kind: 'abort' }, sandbox: { mode: 'read-only' } })
  })
})

test('a hidden path may start with ~, and a relative one that names nothing is warned of', async () => {
  vi.stubEnv('HOME', import.meta.dirname)
  onTestFinished(() => void vi.unstubAllEnvs())
  const { chat, log } = await setUp({ hidden: ['~/support.ts'], readOnly: ['absent.txt', '.'] })
  expect((await chat.call('read_file', { path: join(import.meta.dirname, 'support.ts') })).isError).toBe(true)
  expect(log).toEqual([
    `warning: "absent.txt" in hidden or readOnly counts from the current folder, and there is no ${process.cwd()}/absent.txt. If you meant another file, give its absolute path.`,
  ])
})
