import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { writeFolder } from './folders.js'
import { run, userEnv } from './run.js'

const CONSOLE_TIMEOUT_MS = 120_000

interface Use {
  readonly oda: string
  readonly cwd: string
  readonly env: Record<string, string>
}

/** Uses an installed `oda` in each way that needs other files of its install. */
export async function checkCommand(oda: string, node: string, scratch: string): Promise<void> {
  const cwd = writeFolder(mkdtempSync(join(scratch, 'workspace-')), { 'notes.txt': 'three short words' })
  const use = {
    oda,
    cwd,
    env: {
      ...userEnv(node),
      XDG_CONFIG_HOME: join(scratch, 'no-config'),
      XDG_STATE_HOME: join(scratch, 'state'),
    },
  }
  await runsConfined(use, node)
  await checksTypes(use)
  await loadsPackage(use)
  await servesMcp(use)
  await servesConsole(use)
}

async function runsConfined({ oda, cwd, env }: Use, node: string): Promise<void> {
  const program = `
    const [{ path }]: { path: string }[] = await tools.search_files({ pattern: 'sho+rt' })
    try { require('node:fs').writeFileSync('new.txt', '') } catch { return path + ' ' + process.version }`
  const version = (await run(cwd, node, ['--version'])).trim()
  for (const backend of ['auto', ...(process.env.ODA_REQUIRE_BACKENDS?.split(',') ?? [])]) {
    const printed = await run(cwd, oda, ['run', '--backend', backend, '-e', program], env)
    assert.equal(printed.split('\n')[0], `notes.txt ${version}`)
    assert.equal(existsSync(join(cwd, 'new.txt')), false)
  }
}

async function checksTypes({ oda, cwd, env }: Use): Promise<void> {
  // The array's methods come from the compiler's own declarations, so this needs those too.
  writeFolder(cwd, { 'slip.ts': '(await tools.search_files({ pattern: "a" })).map(hit => hit.file)' })
  await assert.rejects(run(cwd, oda, ['check', 'slip.ts'], env), /slip\.ts:1:61: hit has no file/)
}

async function loadsPackage({ oda, cwd, env }: Use): Promise<void> {
  await run(cwd, oda, ['package', 'new', 'words'], env)
  const program = `return await tools.count_words({ path: 'notes.txt' })`
  assert.match(await run(cwd, oda, ['run', '--package', 'words', '-e', program], env), /^3\n/)
}

async function servesMcp({ oda, cwd, env }: Use): Promise<void> {
  const client = new Client({ name: 'install-check', version: '1' })
  try {
    await client.connect(new StdioClientTransport({ command: oda, args: ['mcp'], cwd, env }))
    const args = { code: 'return 6 * 7', description: 'Multiply two small numbers together' }
    const [first] = (await client.callTool({ name: 'run_code', arguments: args })).content
    assert.match(first?.type === 'text' ? first.text : '', /^42\b/)
  } finally {
    await client.close()
  }
}

async function servesConsole({ oda, cwd, env }: Use): Promise<void> {
  const server = spawn(oda, ['console'], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: CONSOLE_TIMEOUT_MS,
  })
  const ended = once(server, 'close')
  try {
    for await (const address of createInterface(server.stdout)) return await checkPage(address)
    assert.fail('oda console printed no address')
  } finally {
    server.kill('SIGINT')
    await ended
  }
}

async function checkPage(address: string): Promise<void> {
  const page = await textAt(new URL(address))
  const assets = [...page.matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)].map(([, path = '']) => path)
  assert.ok(assets.length >= 2, `the page names no script and style:\n${page}`)
  for (const path of assets) assert.notEqual(await textAt(new URL(path, address)), '')
}

async function textAt(url: URL): Promise<string> {
  const response = await fetch(url)
  assert.equal(response.status, 200, `${url.pathname} answered ${response.status}`)
  return response.text()
}
