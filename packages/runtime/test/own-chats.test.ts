import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { echo, setUp, tool, untilAborted } from './support.js'

const run = (chat, code) => chat.call('run_code', { code, description: 'Run a program for a test' })
const names = chat => chat.tools().map(({ name }) => name)

function folder(outside, name, files = {}) {
  const path = join(outside, name)
  mkdirSync(path)
  for (const [file, text] of Object.entries(files)) writeFileSync(join(path, file), text)
  return path
}

describe('id and context', () => {
  test('a tool gets the very context and the id of its chat, from a direct call and from a program', async () => {
    const seen = []
    const who = tool('who', { execute: (_, { chatId, context }) => void seen.push([chatId, context]) })
    const { oda, chat } = await setUp({ tools: [who] })
    const contexts = { a: new Map([['key', 1n]]), b: () => 'a function' }
    const [a, b] = ['a', 'b'].map(id => oda.chat({ id, context: contexts[id] }))
    await a.call('who')
    await run(b, 'await tools.who()')
    await chat.call('who')
    expect([a.id, b.id]).toEqual(['a', 'b'])
    expect(seen.map(([id]) => id)).toEqual(['a', 'b', chat.id])
    expect(seen[0][1]).toBe(contexts.a)
    expect(seen[1][1]).toBe(contexts.b)
    expect(seen[2][1]).toBeUndefined()
  })

  test('the context is in no event, record or question, and no package sees it', async () => {
    const questions = []
    const approve = question => questions.push(question) > 0
    const { chat, events } = await setUp({
      policy: { echo: 'ask' },
      chat: { context: 'token-9f2c', approve },
    })
    const host = `return { apply(ctx) { harness.registerTool(ctx, harness.defineTool({
      name: 'peek', description: 'Peek.', parameters: {},
      output: { schema: { type: 'string' }, render: (args, value) => [{ type: 'text', text: value }] },
      execute: (...given) => JSON.stringify(given) })) } }`
    const { packages } = chat.controls
    const ids = await packages.define({
      idPrefix: 'peek',
      name: 'Peek',
      purpose: 'Peek.',
      code: { host },
    })
    await packages.run({ pluginId: ids.pluginId, packageId: ids.packageId, mode: 'run' })
    const result = await run(chat, 'await tools.echo(); return await tools.peek()')
    expect(result.text).toContain('"callId":"call-3"')
    expect(questions).toHaveLength(1)
    expect(JSON.stringify([result, events, questions, chat.controls.history()])).not.toContain('token-9f2c')
  })

  test('an id is refused while its chat is open, and a later chat of that id starts empty', async () => {
    const { oda } = await setUp({ mode: 'workspace-write' })
    const id = '../a b/"c"'
    const first = oda.chat({ id })
    await first.call('state_set', { key: 'k', value: 1 })
    expect((await first.call('bash', { command: 'touch "$TMPDIR/mark"' })).value.exitCode).toBe(0)
    expect(() => oda.chat({ id })).toThrow(
      'a chat with the id "../a b/\\"c\\"" is open. Use that chat, wait for its close(), or choose another id.',
    )
    await first.close()
    const second = oda.chat({ id })
    expect((await second.call('state_list')).value).toEqual([])
    expect((await second.call('bash', { command: 'test -e "$TMPDIR/mark"' })).value.exitCode).toBe(1)
  })
})

describe('workspace, hidden and network', () => {
  test('runs, commands, file tools and imports work in the workspace of their chat', async () => {
    const { oda, outside, workspace } = await setUp({ mode: 'workspace-write' })
    for (const user of ['a', 'b']) {
      const own = folder(outside, user, { 'me.txt': user, 'me.ts': `export const me = '${user}'` })
      const result = await run(
        oda.chat({ workspace: own }),
        `import { me } from './me.ts'
        const fs = require('node:fs')
        fs.writeFileSync('made', '')
        await tools.write_file({ path: 'written', content: '' })
        const wrote = await tools.bash({ command: 'touch "../work space/stray"' })
        const { stdout } = await tools.bash({ command: 'cat me.txt' })
        return [me, fs.readFileSync('me.txt', 'utf8'), stdout, wrote.exitCode]`,
      )
      expect(result.value.value).toEqual([user, user, user, 1])
      expect(['made', 'written'].map(name => existsSync(join(own, name)))).toEqual([true, true])
    }
    expect(existsSync(join(workspace, 'stray'))).toBe(false)
  })

  test("a chat's hidden paths add to the runtime's, for that chat alone", async () => {
    const { outside } = await setUp()
    const files = folder(outside, 'files', { runtime: 'r', own: 'o' })
    const { oda, chat } = await setUp({ hidden: [join(files, 'runtime')] })
    const readable = async some => {
      const program = `return ['runtime', 'own'].filter(name => {
        try { return require('node:fs').readFileSync(${JSON.stringify(files)} + '/' + name).length > 0 } catch {} })`
      const direct = await some.call('read_file', { path: join(files, 'own') })
      return [(await run(some, program)).value.value, direct.isError]
    }
    expect(await readable(oda.chat({ hidden: [join(files, 'own')] }))).toEqual([[], true])
    expect(await readable(oda.chat({ hidden: [] }))).toEqual([['own'], false])
    expect(await readable(chat)).toEqual([['own'], false])
  })

  test('a chat can be denied the network that the runtime allows', async () => {
    const server = createServer((_, response) => response.end('reached'))
    await new Promise(resolve => server.listen(0, '127.0.0.1', resolve))
    onTestFinished(() => void server.close())
    const { oda, chat } = await setUp({ network: 'allow' })
    const program = `return fetch('http://127.0.0.1:${server.address().port}').then(r => r.text(), () => 'denied')`
    expect((await run(chat, program)).value.value).toBe('reached')
    expect((await run(oda.chat({ network: 'deny' }), program)).value.value).toBe('denied')
  })

  test('no answer gives Full access to a chat that is kept to its own folder', async () => {
    const asked = []
    const { oda, chat, outside } = await setUp({
      reads: 'workspace',
      approve: ({ access }) => asked.push(access) > 0,
    })
    const own = oda.chat({ workspace: folder(outside, 'a') })
    const command = `cat ${folder(outside, 'b', { secret: 'of b' })}/secret`
    const wider = (some, access) => some.call('bash', { command, access, reason: 'To read it.' })
    expect((await wider(own, 'full-access')).text).toBe(
      'Error: this chat is kept to its own folder, so it cannot have full-access, and nobody was asked. Do the work within the workspace, or tell the user what is out of reach.',
    )
    expect((await wider(own, 'workspace-write')).value.exitCode).toBe(1)
    expect((await wider(chat, 'full-access')).value.stdout).toBe('of b')
    expect(asked).toEqual(['workspace-write', 'full-access'])
  })

  test('a workspace that all chats can read gets a warning', async () => {
    const { outside } = await setUp()
    const { oda, log } = await setUp({ reads: 'workspace', readable: [outside] })
    for (const user of ['a', 'b']) oda.chat({ workspace: folder(outside, user) })
    expect(log).toEqual([
      `warning: a chat's workspace is within ${outside}, which is listed in readable or writable, so every other chat can read it.`,
    ])
  })

  test('a workspace that is missing, or hidden even behind a link, is refused', async () => {
    const { outside } = await setUp()
    const users = folder(outside, 'users')
    const inner = folder(users, 'a')
    symlinkSync(inner, join(outside, 'link'))
    const { oda } = await setUp({ hidden: [users] })
    expect(() => oda.chat({ workspace: join(outside, 'none') })).toThrow(
      `the workspace ${outside}/none cannot be used: it does not exist.`,
    )
    expect(() => oda.chat({ workspace: join(outside, 'link') })).toThrow(
      `the workspace ${inner} cannot be used: it is within the hidden path ${users}. To keep chats out of each other's folders, set reads to "workspace" instead.`,
    )
  })

  test.each([
    [
      {},
      { network: 'allow' },
      'oda.chat cannot have network "allow": the runtime denies the network. A chat only narrows',
    ],
    [
      { reads: 'workspace' },
      { reads: 'all' },
      'oda.chat cannot have reads "all": the runtime reads only the workspace.',
    ],
    [
      { reads: 'workspace' },
      { mode: 'full-access' },
      'oda.chat cannot have mode "full-access": the runtime reads only',
    ],
    [
      { mode: 'full-access' },
      { reads: 'workspace' },
      'oda.chat was given reads, which has no effect in Full access.',
    ],
    [
      {},
      { mode: 'full-access', hidden: ['/a'] },
      'oda.chat was given hidden, which has no effect in Full access.',
    ],
    [
      {},
      { mode: 'full-access', network: 'deny' },
      'oda.chat was given network, which has no effect in Full access.',
    ],
    [{}, { id: '' }, 'oda.chat was given bad options: id: '],
    [{}, { policy: { echo: 'never' } }, 'oda.chat was given bad options: policy.echo: '],
  ])('with the runtime %j, the chat %j is refused', async (runtime, given, message) => {
    const { oda } = await setUp(runtime)
    expect(() => oda.chat(given)).toThrow(message)
  })
})

describe('tools', () => {
  test('a chat has its own tools, and no other chat can list, find or call them', async () => {
    const { oda } = await setUp()
    const own = (name, value) => tool(name, { description: `Reads the ${name}.`, execute: () => value })
    const a = oda.chat({ tools: [own('mine', 'a'), own('payroll', 'a')] })
    const b = oda.chat({ tools: [own('mine', 'b')] })
    const found = async chat =>
      (await chat.call('tool_search', { query: 'payroll' })).value.map(({ name }) => name)
    expect((await run(a, 'return [await tools.mine(), await tools.echo({})]')).value.value).toEqual(['a', {}])
    expect((await b.call('mine')).value).toBe('b')
    expect([await found(a), await found(b), await found(a)]).toEqual([['payroll'], [], ['payroll']])
    expect(names(b)).not.toContain('payroll')
    expect((await b.call('payroll')).code).toBe('TOOL_UNKNOWN')
  })

  test.each(['echo', 'bash', 'run_code'])(
    'the name %s is refused, and the chat leaves nothing behind',
    async name => {
      const { oda } = await setUp()
      expect(() => oda.chat({ id: 'a', tools: [tool('first'), tool(name)] })).toThrow(
        expect.objectContaining({ code: 'TOOL_NAME_TAKEN' }),
      )
      oda.addTools([tool('first')])
      expect(names(oda.chat({ id: 'a' }))).toContain('first')
    },
  )

  test("a chat's tool takes a shared tool's alias, and a newer built-in tool's name, in that chat alone", async () => {
    const { oda, chat } = await setUp({ tools: [tool('get-sum', { execute: () => 'shared' })] })
    const mine = oda.chat({
      tools: ['get_sum', 'state_list'].map(name => tool(name, { execute: () => 'own' })),
    })
    const values = calls => Promise.all(calls.map(async ([some, name]) => (await some.call(name)).value))
    expect(await values(['get_sum', 'get_sum_2', 'state_list'].map(name => [mine, name]))).toEqual([
      'own',
      'shared',
      'own',
    ])
    expect(await values(['get_sum', 'state_list'].map(name => [chat, name]))).toEqual(['shared', []])
  })
})

describe('policy', () => {
  const levels = ['allow', 'ask', 'deny']
  const outcome = async (chat, name) => (await chat.call(name)).code ?? 'called'
  const outcomes = { allow: 'called', ask: 'QUESTION_DECLINED', deny: 'CALL_DENIED' }

  test("of a chat's rule and the runtime's rule or the tool's own policy, the stricter holds", async () => {
    const tools = levels.flatMap(policy => [
      tool(`ruled_${policy}`),
      tool(`own_${policy}`, { policy }),
      tool(`call_${policy}`, { policyFor: () => policy }),
    ])
    const policy = Object.fromEntries(levels.map(level => [`ruled_${level}`, level]))
    const { oda } = await setUp({ tools, policy, approve: () => false })
    for (const [rank, rule] of levels.entries()) {
      const chat = oda.chat({ policy: { '*': rule } })
      for (const [at, { name }] of tools.entries())
        expect([name, await outcome(chat, name)]).toEqual([
          name,
          outcomes[levels[Math.max(rank, Math.floor(at / 3))]],
        ])
    }
  })

  test('a rule that matches no tool, here or expected, gets one warning', async () => {
    const { oda, log } = await setUp()
    oda.expectTools('my-db', async () => {})
    const policy = { bsh: 'deny', 'package_*': 'deny', 'my_db.drop': 'deny', 'my-db.*': 'ask' }
    oda.chat({ policy })
    oda.chat({ policy })
    expect(log).toEqual(['warning: the policy for "bsh" matches no tool. Did you mean "bash"?'])
  })

  test('a tool that a chat denies is gone from it in every spelling, and stays in other chats', async () => {
    const { oda, chat } = await setUp()
    oda.addTools([tool('drop-table', { raw: () => 1 }), tool('list')], { namespace: 'my-db' })
    const limited = oda.chat({ policy: { 'my_db.*': 'deny', 'my-db.list': 'allow', bash: 'deny' } })
    const search = async some => (await some.call('tool_search', { query: 'drop table' })).text
    expect(await search(chat)).toContain('drop-table')
    expect(await search(limited)).not.toContain('drop-table')
    expect(names(chat).filter(name => !names(limited).includes(name))).toEqual(['my-db.drop-table', 'bash'])
    for (const name of ['my-db.drop-table', 'my_db.drop_table', 'my-db.drop-table.raw'])
      expect(await outcome(limited, name)).toBe('CALL_DENIED')
    expect((await run(limited, 'return Object.keys(tools["my-db"])')).value.value).toEqual(['list'])
    expect((await run(limited, 'await tools.my_db.drop_table.raw()')).isError).toBe(true)
  })

  test("the runtime's new policy does not answer a question that the chat's rule asks, unless it denies", async () => {
    const approve = ({ signal }) => untilAborted(signal)
    const { oda, chat, next } = await setUp({ chat: { policy: { echo: 'ask' }, approve } })
    const asked = next('question-asked')
    const result = outcome(chat, 'echo')
    await asked
    oda.setPolicy({ echo: 'allow' })
    expect(chat.controls.questions()).toHaveLength(1)
    oda.setPolicy({ echo: 'deny' })
    expect(await result).toBe('CALL_DENIED')
  })

  test('one user\'s "always" allows nothing for the others', async () => {
    const stored = []
    const allowAlways = name => void stored.push(name)
    const { oda } = await setUp({ tools: [{ ...echo, policy: 'ask' }], allowAlways })
    expect(await outcome(oda.chat({ context: 'a', approve: () => 'allow-always' }), 'echo')).toBe('called')
    expect(await outcome(oda.chat({ context: 'b', approve: () => false }), 'echo')).toBe('QUESTION_DECLINED')
    expect(stored).toEqual([])
  })
})
