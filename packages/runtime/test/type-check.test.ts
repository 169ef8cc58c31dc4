import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test, vi } from 'vitest'
import { echo, setUp, tool } from './support.js'

const WRITE = 'await tools.write_file({ path: "a.txt", content: "a" })'

test("explain lists a failed run's other mistakes, and not the one that it failed with", async () => {
  const { run } = await setUp({ typeCheck: 'explain', tools: [echo, tool('deploy', { policy: 'deny' })] })
  const { text } = await run(`await tools.ecoh({})
const file = await tools.read_file({ pth: 'a.txt' })
await tools.deploy(); await tools.deploy()
return file.content`)
  expect(text.slice(text.indexOf('Also fix:')).split('\n')).toEqual([
    'Also fix:',
    '2:38: read_file needs path: string, not pth.',
    '3:13, 3:35: tools.deploy is denied by policy. Do the work another way.',
    '4:13: file has no content: from read_file, it is string.',
  ])
  expect((await run('return [tools.echo({})]')).text).not.toContain('Also fix')
  expect((await run('if (Date.now() < 0) await tools.ecoh({})\nreturn NaN')).text).toContain(
    'Also fix:\n1:33: tools.ecoh is not a tool. Did you mean tools.echo?',
  )
  expect((await run('await tools.ecoh({}); )')).text).not.toContain('Also fix')
  const many = Array.from({ length: 12 }, (_, n) => `await tools.missing${n}()`).join('\n')
  expect((await run(many)).text).toMatch(/Also fix:\n(\d+:13: .*\n){8}and 3 more$/)
})

test('by default nothing is checked, but the person can still ask', async () => {
  const { run, chat } = await setUp()
  const program = 'await tools.ecoh({})\nawait tools.read_file({})'
  expect((await run(program)).text).not.toContain('Also fix')
  expect((await chat.controls.check(program)).findings.map(({ kind }) => kind)).toEqual(['tool', 'argument'])
})

test('before refuses a certain misuse with nothing run and nobody asked, and lets the rest run', async () => {
  const approve = vi.fn(() => true)
  const { run, workspace } = await setUp({ typeCheck: 'before', approve })
  const wider = { access: 'workspace-write', reason: 'To write a file.' }
  const refused = await run(`${WRITE}\nawait tools.read_file({ path: 1 })`, wider)
  expect(refused.text.split('\n')).toEqual([
    'Error: code run failed (exception): nothing ran, because the program misuses tools:',
    '2:31: read_file: path must be string, not 1.',
    'File sandbox: read-only',
  ])
  expect(refused.value).toMatchObject({ failure: { kind: 'exception' }, calls: [] })
  expect(approve).not.toHaveBeenCalled()
  expect(existsSync(join(workspace, 'a.txt'))).toBe(false)

  const unsure = 'if (Date.now() < 0) await tools.ecoh({}) // has a finding\n'
  expect((await run(`${unsure}return 1`)).text).toBe('1')
  expect((await run(`${unsure}throw new Error('no')`)).text).toContain('Also fix:\n1:33: tools.ecoh')
  expect((await run(`return await tools.echo({ a: 1 }) // ${'x'.repeat(300_000)}`)).text).toBe(
    '{"a":1}\nThe type check gave up: the program has more than 262144 characters.',
  )
})

test('before lets a program call the tools that appear while it runs', async () => {
  const { run, oda } = await setUp({ typeCheck: 'before', mode: 'full-access' })
  oda.expectTools('srv', async () => {})
  const enable = tool('enable', { execute: () => void oda.addTools([tool('fresh')], { namespace: 'srv' }) })
  oda.addTools([enable], { namespace: 'srv' })
  expect((await run('await tools.srv.enable(); return await tools.srv.fresh({ n: 1 })')).text).toBe('{"n":1}')
  const host = `return ctx => void harness.registerTool(ctx, harness.defineTool({
    name: 'tally', description: 'Counts.', parameters: {}, execute: () => 7,
    output: { schema: { type: 'number' }, render: () => [] } }))`
  const { text } = await run(`const code = { host: ${JSON.stringify(host)} }
    const ids = await tools.package_define({ name: 'Tally', purpose: 'Count.', idPrefix: 'tally', code })
    await tools.package_run({ ...ids, mode: 'run' })
    return await tools.tally()`)
  expect(text).toBe('7')
})

test('declarations and checks use the alias that a program really gets', async () => {
  const { oda, chat, run } = await setUp({ typeCheck: 'before' })
  const inputSchema = { type: 'object', properties: { a: { type: 'number' } }, required: ['a'] }
  oda.addTools([tool('get-sum', { inputSchema, raw: () => 'whole' }), tool('get_sum')], { namespace: 'srv' })
  expect(chat.controls.declare(['srv.get-sum'])).toContain('get_sum_2: typeof tools.srv["get-sum"]')
  expect((await run('await tools.srv.get_sum(); return tools.srv.get_sum_2.raw({ a: 1 })')).text).toBe(
    'whole',
  )
  expect((await run('await tools.srv.get_sum_2()')).text).toContain('1:7: srv.get-sum needs a: number.')
  oda.setPolicy({ 'srv.get-sum': 'ask' })
  expect((await run('await tools.srv.get_sum_2({ a: 1 })')).text).toContain('needs approval')
})

/** Runs `body` in a host of its own, where `started` has the compiler processes so far. */
async function inHost(body) {
  const script = `import { subscribe } from 'node:diagnostics_channel'
    import { createOda } from '@oda/runtime'
    const children = []
    subscribe('child_process', ({ process }) => children.push(process))
    const started = () => children.filter(child => child.spawnargs.join().includes('type-check-worker'));
    ${body}`
  return (await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script])).stdout
}

test('the compiler starts with the first failure about tools, and ends with the runtime', async () => {
  const printed = await inHost(`const oda = await createOda({ typeCheck: 'explain' })
    for (const code of ['return await tools.state_list()', 'throw 1', 'await tools.nope()']) {
      await oda.chat().call('run_code', { code })
      console.log(started().length)
    }
    await oda.close()
    console.log(started()[0].signalCode)`)
  expect(printed).toBe('0\n0\n1\nSIGKILL\n')
})

test('without its package, a setting that needs it is refused, and off works', async () => {
  const hook = `export const resolve = (name, context, next) => next(name.replace('@oda/type-check', '@oda/absent'), context)`
  const printed =
    await inHost(`(await import('node:module')).register(${JSON.stringify(`data:text/javascript,${hook}`)})
    await createOda({ typeCheck: 'explain' }).catch(error => console.log(error.code, error.message))
    const oda = await createOda()
    console.log((await oda.chat().controls.check('tools.a()')).incomplete)
    await oda.close()`)
  const message =
    'checking programs needs the package @oda/type-check, which is not installed. Install it beside @oda/runtime.'
  expect(printed).toBe(`CHECK_NOT_INSTALLED ${message}\n${message}\n`)
})

test('a long literal is not quoted, since a secret that was cut would escape redaction', async () => {
  const secret = `sk-${'secret'.repeat(10)}`
  const { run } = await setUp({ typeCheck: 'before', redact: text => text.replaceAll(secret, '[secret]') })
  const { text } = await run(`await tools.read_file({ path: 'a', limit: '${secret}' })`)
  expect(text).toContain('limit must be integer >= 1, not a string.')
})
