import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { conformance } from '@oda/code-runner/conformance'
import { createOda } from '@oda/runtime'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { Lanes } from '../../examples/remote-runner/lanes.js'
import { createRemoteRunner } from '../../examples/remote-runner/remote-runner.js'
import { root } from '../../tools/root.js'
import { buildHost } from '../../tools/soak/supervise.js'
import { tempFolder } from '../temp-folder.js'

const script = await buildHost(join(root, 'examples/remote-runner/run-server.ts'), 'run-server')

function startServer() {
  const server = spawn(process.execPath, [script], {
    cwd: root,
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  const exited = once(server, 'exit')
  return {
    lanes: new Lanes({ input: server.stdout, output: server.stdin }),
    kill: () => server.kill('SIGKILL'),
    /** The server exits only once it has ended every process. */
    async hangUp() {
      server.stdin.end()
      return (await exited)[0]
    },
  }
}

const shared = startServer()
afterAll(async () => expect(await shared.hangUp()).toBe(0))

for (const each of conformance) {
  test(`over one byte stream: ${each.name}`, () =>
    each.run(options => createRemoteRunner(shared.lanes, options)))
}

test("a chat's programs run on the server, side by side, and call the host's tools", async () => {
  const oda = await createOda({
    workspace: tempFolder(),
    tools: [{ name: 'double', description: 'Doubles a number.', execute: ({ n }) => n * 2 }],
    layers: { codeRunner: createRemoteRunner(shared.lanes) },
  })
  onTestFinished(() => oda.close())
  const chat = oda.chat()
  const results = await Promise.all(
    [1, 2, 3].map(n =>
      chat.call('run_code', { code: `console.log(${n}); return tools.double({ n: ${n} })` }),
    ),
  )
  expect(results.map(({ value }) => [value.logs[0].text, value.value])).toEqual([
    ['1', 2],
    ['2', 4],
    ['3', 6],
  ])
})

test("the server's refusal to launch is the run's failure", async () => {
  const workspace = join(tempFolder(), 'missing')
  const { failure } = await createRemoteRunner(shared.lanes).run({ program: 'return 1', workspace })
  expect(failure.kind).toBe('worker-exit')
  expect(failure.message).toContain(`The workspace "${workspace}" does not exist`)
})

test.each([
  ['hangUp', 0],
  ['kill', null],
])('after a %s of the server, live and later runs fail and none hangs', async (how, exitCode) => {
  const server = startServer()
  const runner = createRemoteRunner(server.lanes)
  const request = { workspace: tempFolder(), bindings: { tools: { cut: () => void server[how]() } } }
  const live = await runner.run({ ...request, program: 'await tools.cut(); await new Promise(() => {})' })
  const later = await runner.run({ ...request, program: 'return 1' })
  expect([live.failure.kind, later.failure.kind]).toEqual(['worker-exit', 'worker-exit'])
  expect(later.failure.message).toContain('the run server is gone')
  expect(await server.hangUp()).toBe(exitCode)
})
