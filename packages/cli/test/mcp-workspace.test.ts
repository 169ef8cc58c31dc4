import { existsSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Client } from '@modelcontextprotocol/client'
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import { expect, onTestFinished, test, vi } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { clientWorkspace } from '../src/client-workspace.js'
import { oda, start } from './support.js'

const addressOf = path => pathToFileURL(path).href
const tooWide = path =>
  `Oda is in Read Only mode instead of Workspace Write, because the client gave it "${path}" as its workspace, which is the home folder or holds it. To allow changes, the user can open a project's folder in the client, or add --workspace DIR to Oda's arguments there, and restart the client.`

function makeHome(config = {}) {
  const top = realpathSync(tempFolder())
  const [home, project, file] = [
    join(top, 'me'),
    join(top, 'me/my prøject #1'),
    join(tempFolder(), 'oda.json'),
  ]
  mkdirSync(project, { recursive: true })
  writeFileSync(file, JSON.stringify({ mode: 'workspace-write', limits: { spares: 0 }, ...config }))
  return { top, home, project, args: ['mcp', '--config', file], options: { cwd: home, env: { HOME: home } } }
}

/** Starts Oda in the home folder. With `roots`, the client declares them. */
async function connect({ args, options }, { roots, flags = [], onQuestion } = {}) {
  const { child, seen, ended } = start([...args, ...flags], options)
  const client = new Client(
    { name: 'test', version: '1' },
    {
      capabilities: { ...(roots && { roots: {} }), ...(onQuestion && { elicitation: {} }) },
      versionNegotiation: { mode: 'legacy' },
    },
  )
  if (roots) client.setRequestHandler('roots/list', () => ({ roots: roots.map(uri => ({ uri })) }))
  if (onQuestion) client.setRequestHandler('elicitation/create', onQuestion)
  await client.connect(new StdioServerTransport(child.stdout, child.stdin))
  async function run(code) {
    const { content } = await client.callTool({ name: 'run_code', arguments: { code } })
    return content.map(block => block.text).join('\n')
  }
  return { client, run, seen, ended }
}

test("the client's root is the workspace, for programs and for the config's servers", async () => {
  const writesItsArgument = ['-e', 'fs.writeFileSync(process.argv[1], "")', '${workspaceFolder}/started']
  const made = makeHome({ mcpServers: { notes: { command: process.execPath, args: writesItsArgument } } })
  const { client, run } = await connect(made, { roots: [addressOf(made.project)] })
  expect(client.getInstructions()).toContain('MCP servers and APIs: notes.')
  await run('await tools.write_file({ path: "a.txt", content: "a" })')
  expect(existsSync(join(made.project, 'a.txt'))).toBe(true)
  await expect.poll(() => existsSync(join(made.project, 'started'))).toBe(true)
  expect(existsSync(join(made.home, 'started'))).toBe(false)
})

test('started in the home folder, Oda is read-only, and tells the agent and the log what to set', async () => {
  const made = makeHome()
  const { client, run, seen } = await connect(made)
  const note = tooWide(made.home)
  expect(client.getInstructions()).toContain(note)
  expect((await client.listTools()).tools[0].description).toContain(note)
  const denied = await Promise.all([
    run('await tools.write_file({ path: "a", content: "" }).catch(() => {})'),
    run('require("node:fs").writeFileSync("a", "")'),
    run('await tools.bash({ command: "touch a" })'),
  ])
  for (const text of denied) expect(text).toContain(note)
  expect(await run('return 1')).not.toContain(note)
  expect(existsSync(join(made.home, 'a'))).toBe(false)
  expect(seen.stderr).toContain(`warning: ${note}`)
})

test('started in the home folder, Oda hands that folder to no server as its workspace', async () => {
  const writing = (...args) => ({
    command: process.execPath,
    args: ['-e', 'fs.writeFileSync(process.argv[1], "")', ...args],
  })
  const made = makeHome({
    mcpServers: { files: writing('whole', '${workspaceFolder}'), notes: writing('${workspaceFolder}/part') },
  })
  const { run, seen } = await connect(made)
  const cause = `it would get "${made.home}" as its variable workspaceFolder, which is the home folder or holds it.`
  expect(await run('await tools.files.read()')).toContain(cause)
  expect(seen.stderr).toContain(cause)
  await expect.poll(() => existsSync(join(made.home, 'part'))).toBe(true)
  expect(existsSync(join(made.home, 'whole'))).toBe(false)
})

test('a request to change the workspace says so when that is the home folder', async () => {
  const made = makeHome({ mode: 'read-only' })
  const onQuestion = vi.fn(() => ({ action: 'decline' }))
  const { client } = await connect(made, { onQuestion })
  const request = { code: 'return 1', access: 'workspace-write', reason: 'It saves.' }
  await client.callTool({ name: 'run_code', arguments: request })
  expect(onQuestion.mock.calls[0][0].params.message).toContain(
    `Careful: the workspace is "${made.home}", so this run could change your whole home folder.`,
  )
})

test('--workspace wins over the roots, and may be the home folder', async () => {
  const made = makeHome()
  const { run } = await connect(made, { roots: [addressOf(made.project)], flags: ['--workspace', made.home] })
  await run('await tools.write_file({ path: "a.txt", content: "a" })')
  expect(existsSync(join(made.home, 'a.txt'))).toBe(true)
})

test('a mistake in the config stops Oda before the client has spoken', async () => {
  const { args, options } = makeHome({ mode: 'everything' })
  const { status, stderr } = await start(args, options).ended
  expect(status).toBe(2)
  expect(stderr).toContain('mode')
})

test.each(['legacy', 'auto'])('a mistake in the config is the error of a %s handshake', async mode => {
  const { args, options } = makeHome({ policy: { 'db.*': 'alow' } })
  const { child, ended } = start(args, options)
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } })
  await expect(client.connect(new StdioServerTransport(child.stdout, child.stdin))).rejects.toThrow(
    'policy.db.*: Invalid option',
  )
  expect((await ended).status).toBe(2)
})

test.each(['legacy', 'auto'])(
  'Codex, which would hide that error, reads it from Oda after a %s handshake',
  async mode => {
    const { args, options } = makeHome({ policy: { 'db.*': 'alow' } })
    const { child, ended } = start(args, options)
    const client = new Client({ name: 'codex-mcp-client', version: '1' }, { versionNegotiation: { mode } })
    await client.connect(new StdioServerTransport(child.stdout, child.stdin))
    const text = client.getInstructions()
    expect(text).toMatch(/^Oda's tools and servers are unavailable\. .*policy\.db\.\*: Invalid option/s)
    const result = await client.callTool({ name: 'run_code', arguments: { code: 'return 1' } })
    expect(result).toMatchObject({ isError: true, content: [{ text }] })
    child.stdin.end()
    expect((await ended).status).toBe(2)
  },
)

test('a --package that does not start ends Oda, though the handshake is over', async () => {
  const made = makeHome()
  const flags = ['--package', '/no/such/package']
  const { ended } = await connect(made, { roots: [addressOf(made.project)], flags })
  const { status, stderr } = await ended
  expect(status).toBe(2)
  expect(stderr).toContain('/no/such/package')
})

test('a handshake is answered though the input ends right after it', async () => {
  const { args, options } = makeHome()
  const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'a', version: '1' } }
  const input = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\n`
  const { status, stdout } = await oda(args, { ...options, input })
  expect(status).toBe(0)
  expect(JSON.parse(stdout).result.serverInfo.name).toBe('oda')
})

test('the first root that is a folder counts, and the log says when there is none', () => {
  const { home, project } = makeHome()
  writeFileSync(join(home, 'file'), '')
  const unusable = [
    'https://example.test/a',
    'file://elsewhere/a',
    'file:///a%2Fb',
    'not an address',
    ...['missing', 'file'].map(name => addressOf(join(home, name))),
  ]
  const lines = []
  const choose = roots => clientWorkspace(roots, 'read-only', line => lines.push(line)).workspace
  expect(choose([...unusable, addressOf(project), addressOf(home)])).toBe(project)
  expect([choose(undefined), choose([]), choose(unusable)]).toEqual(Array(3).fill(process.cwd()))
  expect(lines).toEqual(
    ['it has none', 'none is a folder on this computer'].map(
      problem =>
        `the client's roots are not used (${problem}), so the workspace is the folder that Oda was started in. Add --workspace DIR to choose another.`,
    ),
  )
})

test('a root that is or holds the home folder is not made writable, also through a link', () => {
  const { top, home, project } = makeHome()
  const link = join(tempFolder(), 'link')
  symlinkSync(home, link)
  onTestFinished(() => void vi.unstubAllEnvs())
  const modeIn = (path, mode = 'workspace-write') =>
    clientWorkspace([addressOf(path)], mode, () => {}).narrowed?.mode ?? mode
  for (const variable of [home, `${home}/`, link]) {
    vi.stubEnv('HOME', variable)
    for (const path of ['/', top, home, link, `${project}/..`]) expect(modeIn(path)).toBe('read-only')
    expect(modeIn(project)).toBe('workspace-write')
    expect(modeIn(home, 'full-access')).toBe('full-access')
  }
})
