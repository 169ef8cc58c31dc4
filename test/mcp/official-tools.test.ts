import * as fs from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { makeHome, official, runToEnd, serveHttp } from './support.js'

const here = name => join(import.meta.dirname, name)

let home
let http
beforeAll(async () => {
  home = makeHome(() => ({ packages: [here('fixtures/conformance-tools')] }))
  http = await serveHttp(home, ['--tools', 'both'])
})
afterAll(async () => {
  await http?.stop()
  home.remove()
})

function runTool(args, url = http.url) {
  const env = { ...home.env, ODA_TEST_URL: url.href, MCP_INSPECTOR_SECRET_STORE: 'memory' }
  return runToEnd({ ...home, env }, ['--require', here('only-our-server.cjs'), ...args])
}

async function inspect(...args) {
  const launcher = official('inspector/clients/launcher/build/index.js')
  const { status, stdout, stderr } = await runTool([
    launcher,
    '--cli',
    http.url.href,
    '--transport',
    'http',
    ...args,
  ])
  expect(status, stderr).toBe(0)
  return JSON.parse(stdout)
}

test("the inspector's CLI lists run_code, and finds every schema portable", async () => {
  const { tools } = await inspect('--method', 'tools/list', '--strict')
  expect(tools.map(tool => tool.name)).toContain('run_code')
})

test.each(['legacy', 'modern'])("the inspector's CLI calls run_code in the %s era", async era => {
  const call = ['--method', 'tools/call', '--tool-name', 'run_code', '--protocol-era', era]
  const result = await inspect(...call, '--tool-arg', 'code=return 6 * 7', 'description=Multiply two numbers')
  expect(result.content).toEqual([{ type: 'text', text: '42' }])
})

test('these tools are stopped before they reach any other address', async () => {
  const { status } = await runTool(['-e', `fetch('${http.url.origin}')`], new URL('http://127.0.0.1:1'))
  expect(status).toBe(70)
})

// The suite imports `fs.globSync`, so it cannot start before Node 22. `.ci/run` runs it on Node 24.
if ('globSync' in fs) {
  test('the official conformance scenarios pass, but for those that do not apply', async () => {
    const baseline = ['--expected-failures', here('expected-failures.yaml')]
    const suite = [official('conformance/dist/index.js'), 'server', '--url', http.url.href]
    const { status, stdout, stderr } = await runTool([...suite, ...baseline])
    expect(status, stdout + stderr).toBe(0)
    for (const scenario of [
      'server-initialize',
      'ping',
      'tools-list',
      'tools-call-image',
      'dns-rebinding-protection',
    ])
      expect(stdout).toContain(`✓ ${scenario}:`)
  })
}
