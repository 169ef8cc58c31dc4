import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { expect } from 'vitest'
import { root } from '../../tools/root.js'

export const bin = join(root, 'packages/cli/bin/oda.js')
export const REVISIONS = ['2025-11-25', '2026-07-28']

export const official = (path: string) => join(root, 'node_modules/@modelcontextprotocol', path)
export const node = (...args: string[]) => ({ command: process.execPath, args })

/** The three reference servers. Never call `gzip-file-as-resource` on the last: it goes to the internet. */
export function referenceServers(folder: string) {
  return {
    files: node(official('server-filesystem/dist/index.js'), join(folder, 'work')),
    memory: {
      ...node(official('server-memory/dist/index.js')),
      env: { MEMORY_FILE_PATH: join(folder, 'memory.jsonl') },
    },
    everything: node(official('server-everything/dist/index.js'), 'stdio'),
  }
}

/** A person's home: a workspace, and a config in the place where `oda` looks for it. */
export function makeHome(configFor: (folder: string) => object) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'oda-mcp-')))
  const [cwd, config] = [join(folder, 'work'), join(folder, 'oda/config.json')]
  for (const name of ['work', 'oda']) mkdirSync(join(folder, name))
  writeFileSync(config, JSON.stringify(configFor(folder)))
  const env = { PATH: process.env.PATH, HOME: folder, XDG_CONFIG_HOME: folder, NO_COLOR: '1' }
  return { folder, cwd, config, env, remove: () => rmSync(folder, { recursive: true, force: true }) }
}

/** Starts Node in that home. */
export function start({ cwd, env }, args: string[]) {
  const child = spawn(process.execPath, args, { cwd, env })
  const seen = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) child[name].on('data', chunk => (seen[name] += chunk))
  const ended = once(child, 'close').then(([status]) => ({ status, ...seen }))
  return { child, seen, ended }
}

export function runToEnd(home, args: string[]) {
  const { child, ended } = start(home, args)
  child.stdin.end()
  return ended
}

export async function serveHttp(home, flags: string[] = []) {
  const { child, seen, ended } = start(home, [bin, 'mcp', '--http', '0', ...flags])
  await Promise.race([once(createInterface(child.stdout), 'line'), ended])
  expect(seen.stdout, seen.stderr).toMatch(/^http:.*\n$/)
  const stop = () => {
    child.kill()
    return ended
  }
  return { url: new URL(seen.stdout.trim()), seen, stop }
}

export const overHttp = (url: URL) => new StreamableHTTPClientTransport(url)
export const overStdio = ({ cwd, env }, flags: string[] = []) =>
  new StdioClientTransport({ ...node(bin, 'mcp', ...flags), cwd, env, stderr: 'ignore' })

/** The official client. With `answer`, it can put questions to its person. */
export async function connect(transport, revision: string, answer?) {
  const client = new Client(
    { name: 'oda-test', version: '1.0.0' },
    {
      capabilities: answer ? { elicitation: { form: {} } } : {},
      versionNegotiation: { mode: revision === '2025-11-25' ? 'legacy' : { pin: revision } },
    },
  )
  if (answer) client.setRequestHandler('elicitation/create', request => answer(request.params))
  await client.connect(transport)
  return client
}

export async function run(client, code: string, options?) {
  const call = { name: 'run_code', arguments: { description: 'Run a program for a test', code } }
  const { content, isError = false } = await client.callTool(call, options)
  const text = content.flatMap(block => (block.type === 'text' ? [block.text] : [])).join('\n')
  return { isError, text, content }
}
