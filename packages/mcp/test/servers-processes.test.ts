import { spawn } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test, vi } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import manifest from '../package.json' with { type: 'json' }
import { connect, fixture, isRunning, patiently, scripted } from './servers/support.js'

test('a server that exits in a call fails it, though a grandchild holds the pipes, and is started once more', async () => {
  const server = scripted()
  const { chat, log } = await connect({ s: server.config })
  expect((await chat.call('s.exit', {})).text).toBe(
    'Error: the MCP server "s" was lost during the call to "exit". The call may have taken effect and was not repeated; the next call reconnects. Cause: it exited with code 3. Its stderr ended with:\nout of luck',
  )
  const firstPids = server.noted('pid')
  const results = await Promise.all([1, 2, 3].map(() => chat.call('s.reply', { result: {} })))
  expect(results.map(result => result.isError)).toEqual([false, false, false])
  expect(server.noted('called')).toEqual(['exit', 'reply', 'reply', 'reply'])
  expect(server.noted('started')).toHaveLength(2)
  expect(log).toEqual(['[mcp:s] it exited with code 3. Its stderr ended with:', '[mcp:s] out of luck'])
  await expect.poll(() => firstPids.filter(isRunning), patiently).toEqual([])
})

test("a server is told the package's version", async () => {
  const server = scripted()
  await (await connect({ s: server.config })).servers.settled()
  expect(server.noted('client')).toEqual([{ name: 'oda', version: manifest.version }])
})

test('a server that closes its output fails the call', async () => {
  const { chat } = await connect({ s: scripted().config })
  expect((await chat.call('s.mute', {})).text).toContain('Cause: it closed its output')
})

test('a server that never answers its handshake has its process group ended', async () => {
  const server = scripted({ silent: true, stubborn: true })
  const { servers } = await connect({ s: server.config }, { handshakeMs: 1500 })
  expect(await servers.settled()).toEqual([
    { name: 's', tools: 0, problem: 'it did not answer the handshake within 1500 ms' },
  ])
  await expect.poll(() => server.noted('pid').filter(isRunning), patiently).toEqual([])
})

test('a handshake that hangs holds up neither another server nor close', async () => {
  const silent = scripted({ silent: true, stubborn: true })
  const configs = { silent: silent.config, s: scripted({ tools: ['ping'], stderr: 'chatter' }).config }
  const { servers, chat, run, log } = await connect(configs, { handshakeMs: 600_000 })
  expect((await run('return tools.s.ping()')).text).toBe('ping')
  await expect.poll(() => silent.noted('pid'), patiently).toHaveLength(2)
  const waiting = chat.call('silent.ping', {})
  await servers.close()
  expect(silent.noted('pid').filter(isRunning)).toEqual([])
  expect((await waiting).text).toBe(
    'Error: the MCP server "silent" is not available: Oda closed the connection',
  )
  expect((await chat.call('s.ping', {})).code).toBe('TOOL_UNKNOWN')
  expect(log).toEqual([])
})

test('closing at once leaves no process and no timer to wait for', async () => {
  const server = scripted({ silent: true })
  const { servers } = await connect({ s: server.config }, { handshakeMs: 600_000 })
  await servers.close()
  expect(await servers.settled()).toEqual([{ name: 's', tools: 0, problem: 'Oda closed the connection' }])
  expect(server.noted('pid').filter(isRunning)).toEqual([])
})

test('a server that cannot start is reported with the cause, bounded and without secrets', async () => {
  const stderr = `${'noise\n'.repeat(100)}\u001b[31mbad key hunter2-key`
  const { servers, chat, log } = await connect({
    missing: { command: 'oda-no-such-command' },
    homeless: { command: process.execPath, cwd: '/oda-no-such-folder' },
    crash: { ...scripted({ stderr, exitCode: 2 }).config, env: { API_KEY: 'hunter2-key' } },
  })
  expect(
    (await servers.settled()).map(({ problem }) => problem.replace(/(not found)\. Its.*/s, '$1')),
  ).toEqual([
    'the command "oda-no-such-command" was not found',
    'its folder /oda-no-such-folder does not exist',
    `it exited with code 2. Its stderr ended with:\n${'noise\n'.repeat(9)}bad key [secret]`,
  ])
  const logged = log.length
  expect((await chat.call('crash.any', {})).code).toBe('SERVER_UNAVAILABLE')
  expect(log).toHaveLength(logged)
})

test("a server gets its own variables and the basic ones, not the host's", async () => {
  vi.stubEnv('HOST_TOKEN', 'private')
  onTestFinished(() => vi.unstubAllEnvs())
  const { chat } = await connect({ s: { ...scripted().config, env: { OWN: "it's $HOME" } } })
  const { value } = await chat.call('s.env', {})
  expect(value).toMatchObject({ OWN: "it's $HOME", PATH: process.env.PATH })
  expect(value).not.toHaveProperty('HOST_TOKEN')
})

test('a call has no deadline of its own, and its cancellation reaches the server', async () => {
  const server = scripted()
  const { servers, chat } = await connect({ s: server.config })
  await servers.settled()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => vi.useRealTimers())
  const caller = new AbortController()
  const call = chat.call('s.hang', {}, { signal: caller.signal })
  await vi.advanceTimersByTimeAsync(3_600_000)
  await vi.advanceTimersByTimeAsync(3_600_000)
  vi.useRealTimers()
  caller.abort()
  expect((await call).code).toBe('CALL_ABORTED')
  await expect.poll(() => server.noted('cancelled'), patiently).toEqual([true])
})

test('a tool that a call adds can be called next, and one that it removes is gone', async () => {
  const { run, chat } = await connect({ s: scripted().config })
  expect((await run('await tools.s.grow(); return tools.s.grown()')).text).toBe('grown')
  expect((await chat.call('s.grow', {})).code).toBe('TOOL_UNKNOWN')
})

test('one program uses the three reference servers', async () => {
  const folder = tempFolder()
  const reference = (name, ...args) => ({
    command: process.execPath,
    args: [
      fileURLToPath(
        new URL(`../../../node_modules/@modelcontextprotocol/server-${name}/dist/index.js`, import.meta.url),
      ),
      ...args,
    ],
    env: { MEMORY_FILE_PATH: `${folder}/memory.jsonl` },
  })
  const { run, log } = await connect({
    files: reference('filesystem', folder),
    memory: reference('memory'),
    all: reference('everything'),
  })
  const { value } = await run(`return Promise.all([
    tools.files.list_directory({ path: ${JSON.stringify(folder)} }), tools.memory.read_graph(), tools.all.get_sum({ a: 1, b: 2 })])`)
  expect(value.value).toEqual([{ content: '' }, { entities: [], relations: [] }, 'The sum of 1 and 2 is 3.'])
  expect(log).toEqual([])
})

test('a server that fails its handshake is quoted', async () => {
  const { servers } = await connect({ s: scripted({ refusal: 'no database' }).config })
  expect(await servers.settled()).toEqual([{ name: 's', tools: 0, problem: 'no database' }])
})

test('a server and its children end when Oda is killed', async () => {
  const server = scripted({ stubborn: true })
  const args = [fixture('host.mjs'), JSON.stringify(server.config)]
  const host = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] })
  onTestFinished(() => void host.kill('SIGKILL'))
  await new Promise(resolve => host.stdout.once('data', resolve))
  expect(server.noted('pid').filter(isRunning)).toHaveLength(2)
  host.kill('SIGKILL')
  await expect.poll(() => server.noted('pid').filter(isRunning), patiently).toEqual([])
})
