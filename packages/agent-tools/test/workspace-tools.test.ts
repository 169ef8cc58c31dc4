import { once } from 'node:events'
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createConfinement } from '@oda/confinement'
import type { AccessMode } from '@oda/protocol'
import { expect, onTestFinished, test } from 'vitest'
import type * as z from 'zod'
import { workspaceTools } from '../src/workspace-tools.js'

const confinement = createConfinement()

function setUp(mode: AccessMode = 'full-access') {
  const workspace = mkdtempSync(join(tmpdir(), 'oda-tools-'))
  onTestFinished(() => rmSync(workspace, { recursive: true, force: true }))
  const tools = workspaceTools({ access: { mode, workspace, network: 'deny' }, confinement })

  /** Holds the arguments and the value to the tool's schemas, as a chat does. */
  async function call(name: string, given: object) {
    const tool = tools.find(candidate => candidate.name === name)
    if (!tool) throw new Error(`no tool ${name}`)
    const args = (tool.inputSchema as z.ZodType).parse(given)
    const value = await tool.execute(args, {
      signal: new AbortController().signal,
      callId: '1',
      runId: undefined,
    })
    expect((tool.outputSchema as z.ZodType).safeParse(value).error).toBeUndefined()
    const [block] = (await tool.render?.(args, value)) ?? []
    return { value, text: block?.type === 'text' ? block.text : '' }
  }
  return { workspace, tools, call }
}

test('there are seven tools, and only web_fetch asks', () => {
  const { tools } = setUp()
  expect(tools.map(tool => tool.name).join(' ')).toBe(
    'read_file write_file edit_file list_files search_files bash web_fetch',
  )
  expect(tools.filter(tool => tool.policy === 'ask').map(tool => tool.name)).toEqual(['web_fetch'])
})

test('the file tools give a program data and the agent text', async () => {
  const { call } = setUp('workspace-write')
  const path = 'src/a.txt'
  expect(await call('list_files', {})).toEqual({ value: [], text: '(no files found)' })
  expect(await call('write_file', { path, content: 'one\ntwo\n' })).toEqual({
    value: { path, operation: 'create', bytes: 8 },
    text: 'Created src/a.txt (8 bytes).',
  })
  expect(await call('edit_file', { path, oldString: 'o', newString: '0', replaceAll: true })).toEqual({
    value: { path, replacements: 2, line: 1 },
    text: 'Edited src/a.txt: 2 replacements, the first at line 1.',
  })
  expect(await call('read_file', { path, offset: 2, limit: 1 })).toEqual({ value: 'tw0\n', text: 'tw0\n' })
  expect(await call('read_file', { path, offset: 3 })).toEqual({
    value: '',
    text: '(the file has fewer than 3 lines)',
  })
  expect(await call('search_files', { pattern: '^t', glob: '*.txt' })).toEqual({
    value: [{ path, line: 2, text: 'tw0' }],
    text: 'src/a.txt:2: tw0',
  })
  await call('write_file', { path: 'a\nb', content: '' })
  expect(await call('list_files', {})).toEqual({ value: ['a\nb', path], text: '"a\\nb"\nsrc/a.txt' })
})

test('a long result is whole for a program, and tells the agent how to get the rest', async () => {
  const { call } = setUp()
  const content = `${'x'.repeat(99)}\n`.repeat(3000)
  await call('write_file', { path: 'a', content })
  const read = await call('read_file', { path: 'a' })
  expect(read.value).toBe(content)
  expect(read.text.slice(100_000)).toBe(
    '[truncated: continue with offset 1001, or read the file from a program, which gets all of it.]',
  )
  const search = await call('search_files', { pattern: 'x' })
  expect(search.value).toHaveLength(3000)
  expect(search.text).toContain('[935 of 3000 results are shown.')
  const bash = await call('bash', { command: 'cat a' })
  expect(bash.value).toEqual({ exitCode: 0, stdout: content, stderr: '' })
  expect(bash.text).toContain('[truncated: 250000 characters are not shown here;')
})

test('bash adds keys to its value only when something unusual happened', async () => {
  const { call } = setUp()
  expect(await call('bash', { command: 'echo out; echo err >&2; exit 2' })).toStrictEqual({
    value: { exitCode: 2, stdout: 'out\n', stderr: 'err\n' },
    text: 'out\n[stderr]\nerr\n[exit code 2]',
  })
  expect(await call('bash', { command: 'sleep 300', timeoutMs: 50 })).toStrictEqual({
    value: { exitCode: null, stdout: '', stderr: '', timedOut: true },
    text: '(no output)\n[timed out and killed; timeoutMs can be raised to 600000]',
  })
  expect((await call('bash', { command: 'head -c 9000000 /dev/zero' })).value).toMatchObject({
    truncated: true,
  })
})

test('in Read Only bash changes nothing: it points out the denial, or does not run without a sandbox', async () => {
  const { call, workspace } = setUp('read-only')
  const calling = call('bash', { command: 'echo a >a' })
  if ((await confinement.survey()).some(report => report.usable)) {
    expect((await calling).text).toContain('The read-only file sandbox denied an operation.')
  } else {
    await expect(calling).rejects.toMatchObject({ code: 'SANDBOX_UNAVAILABLE' })
  }
  expect(existsSync(join(workspace, 'a'))).toBe(false)
})

test('web_fetch gives the status, headers and body, and the address only after a redirect', async () => {
  const server = createServer((request, response) => {
    response.sendDate = false
    if (request.url === '/old') response.writeHead(301, { location: '/' }).end()
    else response.writeHead(418, { connection: 'close', 'content-length': 3 }).end('tea')
  }).listen(0, '127.0.0.1')
  onTestFinished(() => server.close().closeAllConnections())
  await once(server, 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
  const { call } = setUp('read-only')
  expect(await call('web_fetch', { url })).toStrictEqual({
    value: { status: 418, headers: { connection: 'close', 'content-length': '3' }, body: 'tea' },
    text: 'HTTP 418\nconnection: close\ncontent-length: 3\n\ntea',
  })
  expect((await call('web_fetch', { url: `${url}old` })).value).toMatchObject({ url })
})
