import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createConfinement } from '@oda/confinement'
import { defaultCatalog } from '@oda/error-catalog'
import { createShell } from '@oda/services'
import { afterAll, describe, expect, test } from 'vitest'
import { bashTool } from '../src/commands/bash.js'

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'oda-bash-')))
const workspace = join(folder, 'workspace')
mkdirSync(workspace)
writeFileSync(join(folder, 'token'), 'secret', { mode: 0o400 })
writeFileSync(join(workspace, 'private'), '', { mode: 0o000 })
writeFileSync(join(workspace, 'script.sh'), 'true', { mode: 0o644 })
writeFileSync(
  join(workspace, 'log'),
  'cp: x: Read-only file system\ncp: x: Permission denied\ncurl: (6) Could not resolve host: x\n',
)
const server = createServer(socket => socket.destroy()).listen(0, '127.0.0.1')
await once(server, 'listening')
afterAll(() => {
  server.close()
  rmSync(folder, { recursive: true })
})

const FILE =
  'The read-only file sandbox denied an operation. If the work needs it, ask the user for a wider access mode.'
const NETWORK = {
  bubblewrap:
    'A connection was refused on the sandbox\'s own loopback. A server outlives its command only if bash starts it with background: true. To reach one outside the sandbox, ask the user to add "127.0.0.1:PORT" to allowHosts in Oda\'s config and restart Oda.',
  other:
    'The read-only sandbox has no network. Use web_fetch, or ask the user to set network to "allow" in Oda\'s config and restart Oda.',
}
const usable = (await createConfinement().survey()).filter(report => report.usable)

describe.each(usable.map(report => report.backend))('under %s', backend => {
  const confinement = createConfinement({ backend })
  const access = { mode: 'read-only', workspace, network: 'deny', hidden: [join(folder, 'token')] } as const
  const shellIn = () => createShell({ access, confinement })
  const tool = bashTool({ shellIn, access, catalog: defaultCatalog, confinement })
  const network = (NETWORK[backend] ?? NETWORK.other).replace('PORT', server.address().port)

  async function call(args) {
    const notices: string[] = []
    const context = { signal: new AbortController().signal, callId: '1', notice: text => notices.push(text) }
    const value = await tool.execute(args, context)
    const [{ text }] = await tool.render(args, value, context)
    return { value, text, notices }
  }

  test.each([
    'echo "cp: x: Read-only file system"; exit 1',
    'ls; echo "cp: x: Read-only file system" >&2; echo "cp: x: Permission denied" >&2',
    'cat log; ls missing',
    'cat log 2>&1 | sort; false',
    "grep -E 'denied|system|host' log >&2",
    'ls "x: Read-only file system"',
    'while read line; do echo "$line"; done <log; exit 1',
    'cat private',
    './script.sh',
  ])('%s is no denial', async command => {
    const { text, notices } = await call({ command })
    expect(text).toMatch(/Read-only file system|Permission denied/)
    expect(notices).toEqual([])
  })

  test.each([
    ['echo a >a', [FILE]],
    ['touch a || echo failed >&2', [FILE]],
    [`awk '{ print > "a" }' log || echo failed >&2`, [FILE]],
    ['sort -o a log; echo failed >&2', [FILE]],
    ['mkdir a 2>&1 | tail -1', [FILE]],
    ['cat log; cp log copy', [FILE]],
    ['chmod 600 log', [FILE]],
    ['cat ../token', [FILE]],
    ['echo >/dev/tcp/127.0.0.1/PORT', [network]],
    ['touch a; echo >/dev/tcp/127.0.0.1/PORT', [FILE, network]],
  ])('the denial of %s is a notice, and is not said twice', async (command, expected) => {
    const { value, text, notices } = await call({ command: command.replace('PORT', server.address().port) })
    expect(notices).toEqual(expected)
    expect(text).not.toContain('sandbox')
    expect(Object.keys(value)).toEqual(['exitCode', 'stdout', 'stderr'])
  })

  test('a capped time limit and output that is not text are notices', async () => {
    expect((await call({ command: "printf 'caf\\351'", timeoutMs: 3_600_000 })).notices).toEqual([
      'timeoutMs 3600000 was capped at 600000. Split work that takes longer into several commands.',
      'stdout has U+FFFD, which stands in for bytes that are not UTF-8. To get them unchanged, pipe the output through base64 or iconv.',
    ])
  })
})
