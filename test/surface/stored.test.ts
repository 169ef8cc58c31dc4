import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { connectServers, loadConfig } from '@oda/mcp'
import { createOda, readPackageFolder } from '@oda/runtime'
import { expect, onTestFinished, test } from 'vitest'
import { tempFolder } from '../temp-folder.js'

// The release wrote the package folder and the token file, and read the config to the values below. Never edit them.
const stored = fileURLToPath(new URL('fixtures/9608f3a', import.meta.url))

async function startOda() {
  const oda = await createOda({ workspace: tempFolder(), mode: 'full-access', limits: { spares: 0 } })
  onTestFinished(() => oda.close())
  return oda
}

test('a config of 9608f3a opens with every key held', async () => {
  const [path, home] = [join(stored, 'config.json'), tempFolder()]
  const env = { STORED_TOKEN: 'sample-secret', XDG_CONFIG_HOME: home }
  const config = await loadConfig({ path, workspace: '/ws', env })

  expect(config).toMatchObject({
    path,
    mode: 'workspace-write',
    network: 'allow',
    backend: 'landlock',
    limits: {
      timeoutMs: 1000,
      maxTimeoutMs: 2000,
      outputBytes: 3000,
      heapMiB: 64,
      concurrentRuns: 3,
      concurrentCalls: 5,
      spares: 1,
      syncMs: 700,
    },
    packages: [join(stored, 'saved-package')],
    policy: { 'tracker.*': 'ask', bash: 'deny', read_file: 'allow' },
    maxResultCharacters: 12_000,
    tokenFile: join(home, 'oda/tokens.json'),
    hidden: [join(home, 'oda'), path, join(stored, 'server-env.txt')],
    warnings: [],
  })
  expect(config.servers).toEqual({
    local: {
      command: 'node',
      args: ['server.js', '/ws', '7', 'true', 'fallback'],
      env: {
        REGION: 'eu',
        GREETING: 'hello there',
        LEVEL: '2',
        TOKEN: 'sample-secret',
        VERBOSE: 'false',
        ODA_OPEN_CONFIGS: path,
      },
      cwd: join(stored, 'saved-package'),
    },
    tracker: {
      url: 'http://127.0.0.1:9/tracker',
      headers: { 'X-Team': 'core', 'X-Version': '3' },
      oauth: { clientId: 'fixed', clientSecret: 'sample-secret', scope: 'read write', callbackPort: 8976 },
    },
    wiki: { url: 'http://127.0.0.1:9/wiki', headers: {} },
    mail: { url: 'http://127.0.0.1:9/mail', headers: {} },
  })
  expect(config.secrets.redact('is sample-secret')).toBe('is [secret]')
})

test('a package folder of 9608f3a opens whole, and runs', async () => {
  const folder = join(stored, 'saved-package')
  const saved = await readPackageFolder(folder)
  expect(saved).toEqual({
    name: 'Greeter ✓',
    purpose: 'Greets by name, and shows a note',
    idPrefix: 'greet',
    code: { host: readFileSync(join(folder, 'host.js'), 'utf8'), browser: 'return { apply() {} }\n' },
  })

  const chat = (await startOda()).chat()
  const ids = await chat.controls.packages.define(saved)
  await chat.controls.packages.run({ ...ids, mode: 'run' })
  expect(await chat.callHandler(ids.pluginId, 'greet', { name: 'Ada' })).toBe('Grüß dich, Ada')
})

test('a token file of 9608f3a signs in with a lasting token, and renews one that has expired', async () => {
  const { origin, renewals } = await serveWith({
    '/wiki': 'sample-lasting-token',
    '/tracker': 'renewed-token',
  })
  // A login holds its server's address, and this server has another port than the one that gave the tokens.
  const tokens = readFileSync(join(stored, 'tokens.json'), 'utf8').replace(
    /http:\/\/127\.0\.0\.1:\d+/g,
    origin,
  )
  const tokenFile = join(tempFolder({ 'tokens.json': tokens }), 'tokens.json')
  const entries = { wiki: { url: `${origin}/wiki` }, tracker: { url: `${origin}/tracker` } }
  const servers = connectServers(await startOda(), entries, { tokenFile })
  onTestFinished(() => servers.close())

  expect(await servers.settled()).toEqual([
    { name: 'wiki', tools: 1 },
    { name: 'tracker', tools: 1 },
  ])
  expect(renewals).toEqual([
    {
      grant_type: 'refresh_token',
      refresh_token: 'sample-refresh-token',
      client_id: 'sample-client',
      client_secret: 'sample-client-secret',
      resource: `${origin}/tracker`,
    },
  ])
  expect(JSON.parse(readFileSync(tokenFile, 'utf8')).logins).toContainEqual(JSON.parse(tokens).logins[1])
})

/** MCP servers of one tool that each want their token, by path, and a token endpoint. */
async function serveWith(tokens) {
  const renewals = []
  const results = {
    initialize: {
      protocolVersion: '2025-11-25',
      capabilities: { tools: {} },
      serverInfo: { name: 'stored', version: '1' },
    },
    'tools/list': { tools: [{ name: 'whoami', inputSchema: { type: 'object' } }] },
  }
  function answer({ url, method, headers }, body) {
    if (url === '/token') {
      renewals.push(Object.fromEntries(new URLSearchParams(body)))
      return [200, { access_token: 'renewed-token', token_type: 'Bearer' }]
    }
    if (headers.authorization !== `Bearer ${tokens[url]}`) return [401]
    if (method !== 'POST') return [405]
    const { id, method: asked } = JSON.parse(body)
    if (id === undefined) return [202]
    const outcome = results[asked]
      ? { result: results[asked] }
      : { error: { code: -32601, message: 'unknown' } }
    return [200, { jsonrpc: '2.0', id, ...outcome }]
  }
  const server = createServer((request, response) => {
    void text(request).then(received => {
      const [status, body] = answer(request, received)
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
    })
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { origin: `http://127.0.0.1:${server.address().port}`, renewals }
}
