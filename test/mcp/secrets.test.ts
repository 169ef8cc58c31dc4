import { afterAll, beforeAll, expect, test } from 'vitest'
import {
  bin,
  connect,
  makeHome,
  node,
  overHttp,
  referenceServers,
  run,
  runToEnd,
  serveHttp,
} from './support.js'

const SECRET = 'sk-test-4f9a1c77e2b0'
const LEAKY = 'console.error("bad key " + process.env.API_KEY); process.exit(1)'

const home = makeHome(folder => ({
  mcpServers: {
    everything: { ...referenceServers(folder).everything, env: { API_KEY: '${TEST_KEY}' } },
    leaky: { ...node('-e', LEAKY), env: { API_KEY: SECRET } },
  },
}))
home.env.TEST_KEY = SECRET

let http
let client
beforeAll(async () => {
  http = await serveHttp(home)
  client = await connect(overHttp(http.url), '2025-11-25')
})
afterAll(async () => {
  await client?.close()
  await http?.stop()
  home.remove()
})

test('a server gets its secret, and the error and the record of a run do not', async () => {
  const failed = await run(client, `throw new Error('key ' + (await tools.everything.get_env()).API_KEY)`)
  expect(failed.text).toContain('key [secret]')
  const record = await run(client, `return await tools.run_output({ runId: 'run-1' })`)
  expect(record.text).toContain('"API_KEY":"[secret]"')
  expect(failed.text + record.text).not.toContain(SECRET)
})

test("a server's last words reach the agent, the log and oda doctor without the secret", async () => {
  const { text } = await run(client, 'await tools.leaky.anything()')
  const doctor = await runToEnd(home, [bin, 'doctor'])
  for (const told of [text, http.seen.stderr, doctor.stdout]) expect(told).toContain('bad key [secret]')
  expect(text + http.seen.stderr + doctor.stdout + doctor.stderr).not.toContain(SECRET)
  expect(doctor.status).toBe(1)
})

test('a program cannot read the config, directly or through a tool', async () => {
  const { text } = await run(
    client,
    `const path = ${JSON.stringify(home.config)}
     const tries = await Promise.allSettled([require('node:fs/promises').readFile(path), tools.read_file({ path })])
     const shell = await tools.bash({ command: 'cat ' + path })
     return [...tries.map(each => each.status), shell.stdout, process.env.TEST_KEY ?? null]`,
  )
  expect(text.split('\n')[0]).toBe('["rejected","rejected","",null]')
})
