import { once } from 'node:events'
import { readdirSync, statSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { expect, onTestFinished, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { backends, bin, oda, start } from './support.js'

async function startAgent(XDG_CONFIG_HOME, args, cwd = tempFolder()) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [bin, 'mcp', ...args],
    cwd,
    env: { XDG_CONFIG_HOME, XDG_STATE_HOME: tempFolder() },
    stderr: 'pipe',
  })
  const agent = { cwd, stderr: '', client: new Client({ name: 'test', version: '1' }) }
  transport.stderr.on('data', data => (agent.stderr += data))
  onTestFinished(() => agent.client.close())
  await agent.client.connect(transport)
  if (args.includes('--console')) await expect.poll(() => agent.stderr).toContain('token=')
  const run = async code =>
    (await agent.client.callTool({ name: 'run_code', arguments: { code } })).content[0].text
  return Object.assign(agent, { run, pid: transport.pid, url: /http:\S+/.exec(agent.stderr)?.[0] })
}

test('oda console gives the address of each running agent, and of none that has ended', async () => {
  const env = { XDG_CONFIG_HOME: tempFolder() }
  const first = await startAgent(env.XDG_CONFIG_HOME, ['--console'])
  const second = await startAgent(env.XDG_CONFIG_HOME, ['--console'])
  const { seen } = start(['console'], { env })
  await expect.poll(() => seen.stdout).toContain(second.url)
  expect(seen.stdout.trimEnd().split('\n')).toEqual([
    expect.stringMatching(/^http:\S+$/),
    'That page has no agent. To watch a running agent and answer its questions, open its own:',
    ...[first, second].map(({ url, cwd, pid }) =>
      expect.stringContaining(`${url}  in "${cwd}", process ${pid}, since `),
    ),
  ])
  const folder = join(env.XDG_CONFIG_HOME, 'oda/consoles')
  expect(readdirSync(folder).map(name => statSync(join(folder, name)).mode & 0o777)).toEqual([0o600, 0o600])

  await first.client.close()
  expect(readdirSync(folder)).toHaveLength(1)
  expect((await oda(['console', '--list'], { env })).stdout.match(/http:\S+/g)).toEqual([second.url])

  process.kill(second.pid, 'SIGKILL')
  await second.client.close()
  expect(await oda(['console', '--list'], { env })).toEqual({
    status: 1,
    stdout: '',
    stderr:
      "error: no running agent has a page. Add --console to Oda's arguments in the MCP client, and restart the client.\n",
  })
  expect(readdirSync(folder)).toEqual([])
})

test.each(backends)("no program reads the address, not even an earlier agent's, under %s", async backend => {
  const home = tempFolder()
  const earlier = await startAgent(home, ['--backend', backend])
  await earlier.run('return 1')
  const own = await startAgent(home, ['--backend', backend, '--console'])
  const folder = join(home, 'oda/consoles')
  const path = JSON.stringify(join(folder, readdirSync(folder)[0]))
  const code = `const reads = await Promise.allSettled([
      (await import('node:fs/promises')).readFile(${path}, 'utf8'),
      tools.read_file({ path: ${path} }),
      tools.bash({ command: 'cat ' + ${path} }),
    ])
    return reads.map(read => JSON.stringify(read.value ?? '').includes('127.0.0.1')).join()`
  for (const agent of [earlier, own]) expect(await agent.run(code)).toMatch(/^false,false,false/)
})

test.runIf(backends.includes('landlock'))(
  'the address is not left where the sandbox cannot hide it',
  async () => {
    const home = tempFolder()
    const args = ['--backend', 'landlock', '--mode', 'workspace-write', '--workspace', home, '--console']
    const agent = await startAgent(home, args)
    expect(agent.stderr).toContain("oda: oda console will not find this agent's page: ")
    expect(readdirSync(join(home, 'oda'))).toEqual([])
  },
)

test("an agent's address does not go through the person's proxy", async () => {
  let connections = 0
  const proxy = createServer(socket => {
    connections++
    socket.destroy()
  }).listen(0, '127.0.0.1')
  onTestFinished(() => void proxy.close())
  await once(proxy, 'listening')
  const XDG_CONFIG_HOME = tempFolder()
  const { url } = await startAgent(XDG_CONFIG_HOME, ['--console'])
  const http_proxy = `http://127.0.0.1:${proxy.address().port}`
  const env = { XDG_CONFIG_HOME, NODE_USE_ENV_PROXY: '1', http_proxy, no_proxy: '', NO_PROXY: '' }
  const { stdout } = await oda(['console', '--list'], { env })
  expect([stdout.match(/http:\S+/g), connections]).toEqual([[url], 0])
})
