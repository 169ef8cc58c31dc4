import { createConfinement } from '@oda/confinement'
import { expect, onTestFinished, test } from 'vitest'
import { createCodeRunner, createLocalLauncher, type Launcher } from '../src/index.js'

const local = createLocalLauncher(createConfinement())
const access = { mode: 'read-only', workspace: import.meta.dirname, network: 'deny' } as const

const rows = Array.from({ length: 20_000 }, (_, id) => ({ id, name: `é😀 "${id}",` }))
const ROWS = 'const rows = Array.from({ length: 20_000 }, (_, id) => ({ id, name: `é😀 "${id}",` }))\n'

/** Runs a program that has `rows`, and counts the parts on its channel. */
async function run(program: string, { sendsParts = true, outputBytes = 2 ** 26 } = {}) {
  const received: Buffer[] = []
  const launcher: Launcher = {
    async launch(...args) {
      const child = await local.launch(...args)
      child.channel.on('data', (chunk: Buffer) => received.push(chunk))
      return sendsParts ? child : { ...child, sendsParts: undefined }
    },
  }
  const runner = createCodeRunner({ launcher, limits: { spares: 0, outputBytes } })
  onTestFinished(() => runner.close())
  let text: string | undefined
  const outcome = await runner.run({
    ...access,
    program: ROWS + program,
    bindings: { tools: { fail: () => Promise.reject(new Error('no')) } },
    onValueText: json => void (text = json),
  })
  const parts = Buffer.concat(received).toString().split('{"type":"part"}').length - 1
  return { ...outcome, text, parts }
}

test.each([
  ['rows', rows],
  ['{ a: 1, b: { rows, c: [2] }, d: 3 }', { a: 1, b: { rows, c: [2] }, d: 3 }],
  ['[rows, "x".repeat(2e6), rows]', [rows, 'x'.repeat(2e6), rows]],
  ['[rows, new Proxy({ a: 1 }, {})]', [rows, { a: 1 }]],
])('the long value %s is sent in parts and arrives whole', async (expression, expected) => {
  const { value, text, parts } = await run(`return ${expression}`)
  expect(parts).toBeGreaterThan(5)
  expect([JSON.stringify(value), text].map(json => json === JSON.stringify(expected))).toEqual([true, true])
})

test('a process whose launcher does not declare parts sends none', async () => {
  const { text, parts } = await run('return rows', { sendsParts: false })
  expect([parts, text === JSON.stringify(rows)]).toEqual([0, true])
})

test.each([
  ['rows.push({ id: undefined }); return rows', 'invalid-output', 'at [20000].id: found undefined'],
  ['Promise.reject(new Error("left over")); return rows', 'exception', 'left over'],
])('after its parts, %s still fails', async (program, kind, detail) => {
  const { value, failure, parts } = await run(program)
  expect(parts).toBeGreaterThan(5)
  expect([value, failure]).toEqual([undefined, { kind, message: expect.stringContaining(detail) }])
})

test('the parts and the rest count together towards the output limit, to the byte', async () => {
  const bytes = Buffer.byteLength(JSON.stringify(rows))
  const runs = [bytes, bytes - 1, 200_000].map(outputBytes => run('return rows', { outputBytes }))
  const kinds = (await Promise.all(runs)).map(({ failure }) => failure?.kind)
  expect(kinds).toEqual([undefined, 'output-limit', 'output-limit'])
})

test('an answer that arrives between parts does not wake the program', async () => {
  // Each part is more than the channel holds, so the child reads while it waits to write.
  const { failure, parts } = await run('tools.fail(); return Array(10).fill("x".repeat(900_000))')
  expect([failure, parts]).toEqual([undefined, 9])
})
