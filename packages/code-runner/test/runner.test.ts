import { AsyncLocalStorage } from 'node:async_hooks'
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { createConfinement } from '@oda/confinement'
import { defaultCatalog, Refusal } from '@oda/error-catalog'
import { createLosslessJson } from '@oda/lossless-json'
import { expect, onTestFinished, test } from 'vitest'
import {
  type CodeRunnerOptions,
  createCodeRunner,
  createLocalLauncher,
  type RunProcess,
} from '../src/index.js'

const local = createLocalLauncher(createConfinement())
const access = { mode: 'read-only', workspace: import.meta.dirname, network: 'deny' } as const

function open(options: CodeRunnerOptions = {}) {
  const runner = createCodeRunner({ launcher: local, limits: { spares: 0 }, ...options })
  onTestFinished(() => runner.close())
  return runner
}

const forging = `const { writeSync } = require('node:fs')
  const write = bytes => { for (let at = 0; at < bytes.length; ) try { at += writeSync(3, bytes, at) } catch {} }
  const frame = (head, body = '', length = body.length) => {
    const text = JSON.stringify(head), prefix = Buffer.alloc(8)
    prefix.writeUInt32BE(text.length); prefix.writeUInt32BE(length, 4)
    write(Buffer.concat([prefix, Buffer.from(text + body)]))
  }
  const head = { type: 'call', id: 1, global: 'tools', path: ['echo'] }
  const call = (id, body = '1') => frame({ ...head, id }, body)\n`

test.each([
  ['garbage', 'write(Buffer.from("hello, host\\n"))', 'valid length'],
  ['an unknown frame', 'frame({ type: "other" })', 'not one that the protocol defines'],
  ['a repeated id', 'call(1); call(1)', 'out of sequence'],
  ['an oversized frame', 'frame({ type: "returned" }, "", 2 ** 27)', 'over the limit of 134217728 bytes'],
  ['omitted paths that are none', `frame({ ...head, omittedBytes: 3 }, '{}[1]')`, 'not a list of paths'],
  ['omitted paths beyond the body', `frame({ ...head, omittedBytes: 9 }, '{}')`, 'fewer bytes than it says'],
  ['a negative zero', 'frame({ type: "returned" }, "[-0]")', 'not lossless'],
  ['a short part', 'frame({ type: "part" }, "[1,")', 'a part is shorter than 1 KiB or longer than 1 MiB'],
  ['a long part', 'frame({ type: "part" }, "[" + "1,".repeat(2 ** 19))', 'or longer than 1 MiB'],
  [
    'an end without its parts',
    'frame({ type: "returned", followsParts: true }, "1]")',
    'parts that were not sent',
  ],
  [
    'a negative zero in a part',
    'frame({ type: "part" }, "[-0," + "1,".repeat(600)); frame({ type: "returned", followsParts: true }, "1]")',
    'not lossless',
  ],
  [
    'nesting that is too deep only over two parts',
    'for (const _ of "ab") frame({ type: "part" }, "[1,".repeat(600)); frame({ type: "returned", followsParts: true }, "1")',
    'too many',
  ],
  ['an infinity', 'call(1, "1e999")', 'not lossless'],
  ['deep nesting', 'call(1, "[".repeat(1e6))', 'too many'],
  ['millions of lists', 'call(1, "[" + "[],".repeat(4e6) + "[]]")', 'too many'],
])('%s on the channel is a protocol failure', async (_, forgery, detail) => {
  const { failure } = await open().run({
    ...access,
    program: `${forging}${forgery}; await new Promise(() => {})`,
    bindings: { tools: { echo: args => args } },
  })
  expect(failure).toEqual({ kind: 'protocol', message: expect.stringContaining(detail) })
})

test('arguments that only a stricter JSON layer refuses reject their call, and the run goes on', async () => {
  const standard = createLosslessJson()
  const checkJson = value =>
    value?.id > 2 ** 53 ? { path: 'id', reason: 'too large to be exact' } : standard.checkJson(value)
  const seen: unknown[] = []
  const { value } = await open({ json: { ...standard, checkJson } }).run({
    ...access,
    program: 'return [await tools.note({ id: 1e20 }).catch(String), await tools.note({ id: 1 })]',
    bindings: { tools: { note: args => seen.push(args) } },
  })
  expect(value).toEqual([
    'ToolCallError: binding arguments must be lossless JSON: at id: too large to be exact',
    1,
  ])
  expect(seen).toEqual([{ id: 1 }])
})

test('a program that never reads its results gets no more calls served', async () => {
  let served = 0
  const echo = () => `${served++}`.padEnd(1e6)
  const program = `${forging}for (let id = 1; id <= 2000; id++) call(id)\nframe({ type: 'returned' }); for (;;);`
  const outcome = await open().run({ ...access, program, bindings: { tools: { echo } } })
  expect(outcome.failure).toBeUndefined()
  expect(served).toBeLessThan(200)
})

test('bad limits are refused by name', () => {
  expect(() => createCodeRunner({ limits: { heapMiB: 0 } })).toThrow(/^limits\.heapMiB is refused/)
  expect(() => createCodeRunner({ limits: { heap: 1 } as never })).toThrow(/"heap"/)
})

test('without a backend the run does not start', async () => {
  const refusal = new Refusal(defaultCatalog, 'SANDBOX_UNAVAILABLE', { mode: 'read-only', reasons: [] })
  const confinement = { prepare: () => Promise.reject(refusal), survey: async () => [] }
  expect(await open({ launcher: undefined, confinement }).run({ program: 'return 1' })).toEqual({
    failure: { kind: 'sandbox-unavailable', message: refusal.message },
    logs: [],
    sandbox: { mode: 'read-only', backend: 'none', enforcement: 'none', denied: false },
  })
})

test('a cleanup that fails is a worker-exit', async () => {
  const launch: typeof local.launch = async (...args) => {
    const child = await local.launch(...args)
    return { ...child, end: () => child.end().then(() => Promise.reject(new Error('stuck'))) }
  }
  const { failure } = await open({ launcher: { launch } }).run({ ...access, program: 'return 1' })
  expect(failure).toEqual({ kind: 'worker-exit', message: "the run's cleanup did not finish cleanly: stuck" })
})

test('spares are bounded, used once, passed over when dead and ended on close', async () => {
  const children: RunProcess[] = []
  const launch: typeof local.launch = async (...args) => {
    const child = await local.launch(...args)
    children.push(child)
    return child
  }
  const runner = open({ launcher: { launch }, limits: { spares: 2 } })
  for (let count = 0; count < 5; count++) runner.warm?.(access)
  await expect.poll(() => children.length).toBe(2)
  expect((await runner.run({ ...access, program: 'return 1' })).value).toBe(1)
  expect(children).toHaveLength(2)
  void children[1]?.end()
  expect((await runner.run({ ...access, program: 'return 2' })).value).toBe(2)
  await runner.close()
  await Promise.all(children.map(child => child.exited))
})

test("a chat's spares end when it is released, and another's stay", async () => {
  const exited: string[] = []
  const launched: string[] = []
  const launch: typeof local.launch = async (given, limits) => {
    const child = await local.launch(given, limits)
    launched.push(given.chatId)
    void child.exited.then(() => exited.push(given.chatId))
    return child
  }
  const runner = open({ launcher: { ...local, launch }, limits: { spares: 1 } })
  for (const chatId of ['a', 'b']) runner.warm({ ...access, chatId })
  await expect.poll(() => launched.length).toBe(2)
  await runner.release('a')
  expect(exited).toEqual(['a'])
})

test('a host that never closes its runner still exits', async () => {
  const script = `import { createCodeRunner } from '${new URL('../dist/index.js', import.meta.url).href}'
    const runner = createCodeRunner()
    for (const n of [1, 2]) console.log((await runner.run({ program: 'return ' + n })).value)`
  const options = ['--input-type=module', '-e', script]
  expect((await promisify(execFile)(process.execPath, options)).stdout).toBe('1\n2\n')
})

test('a call that fails after thousands of others still points at its line', async () => {
  const fail = () => Promise.reject(new Error('no'))
  const program = 'for (let n = 0; n < 2000; n++) await tools.echo({ n })\n\nawait tools.fail()'
  const { failure } = await open().run({ program, bindings: { tools: { echo: async args => args, fail } } })
  expect(failure?.message).toMatch(/^ToolCallError: no\n.*program\.ts:3:/s)
})

test('bindings run in the async context of their run, also in a process that an earlier run started', async () => {
  const user = new AsyncLocalStorage()
  const runner = open({ limits: { spares: 1 } })
  const bindings = { tools: { whoami: () => user.getStore() } }
  user.run('warmer', () => runner.warm(access))
  for (const name of ['alice', 'bob']) {
    const { value } = await user.run(name, () =>
      runner.run({ ...access, bindings, program: 'return tools.whoami()' }),
    )
    expect(value).toBe(name)
  }
})

test.each([
  ['are all queued', {}, {}, 0],
  ['are refused past a queuedRuns that was asked for', { queuedRuns: 1000 }, {}, 2],
  ['are refused past 1,000 if they have an owner', {}, { owner: 'a' }, 2],
])('1,010 runs at once %s', async (_, limits, request, refused) => {
  const runner = open({ limits: { spares: 0, ...limits } })
  const runs = Array.from({ length: 1010 }, () => runner.run({ ...access, ...request, program: '' }))
  const [settled] = await Promise.all([Promise.allSettled(runs), runner.close()])
  expect(settled.flatMap(run => (run.status === 'rejected' ? run.reason.code : []))).toEqual(
    Array(refused).fill('RUN_QUEUE_FULL'),
  )
})
