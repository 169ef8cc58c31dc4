import { createInterface } from 'node:readline'
import { PassThrough } from 'node:stream'
import { expect, onTestFinished, test } from 'vitest'
import { meetClient } from '../src/gateway/meet-client.js'

const lineOf = message => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`
const handshake = capabilities =>
  lineOf({
    id: 1,
    method: 'initialize',
    params: { protocolVersion: '2025-11-25', capabilities, clientInfo: { name: 'test', version: '1' } },
  })
const WITH_ROOTS = handshake({ roots: { listChanged: true } })

/** A client that writes `opening`, and answers `roots/list` with what `answer` gives. */
async function meet(opening, answer, options = {}) {
  const [stdin, stdout] = [new PassThrough(), new PassThrough()]
  const lines = []
  createInterface(stdout).on('line', line => {
    const { id, method } = JSON.parse(line)
    if (id === 1 && !method) stdin.write(lineOf({ method: 'notifications/initialized' }))
    const reply = method === 'roots/list' && answer(stdin)
    if (reply) stdin.write(lineOf({ id, ...reply }))
  })
  const log = line => lines.push(line)
  const meeting = meetClient({ toolMode: 'code', servers: [], stdin, stdout, log, ...options })
  for (const chunk of opening) stdin.write(chunk)
  const client = await meeting
  onTestFinished(() => client.close())
  return { roots: client.roots, lines, stdin }
}

test.each([
  ['in pieces', [WITH_ROOTS.slice(0, 20), WITH_ROOTS.slice(20)]],
  ['after a ping', [lineOf({ id: 0, method: 'ping' }), WITH_ROOTS]],
])('roots of any kind are learnt from a handshake that comes %s', async (_, opening) => {
  const addresses = ['vscode-remote://host/a', 'file:///a']
  const { roots, lines } = await meet(opening, () => ({ result: { roots: addresses.map(uri => ({ uri })) } }))
  expect(roots).toEqual(addresses)
  expect(lines).toEqual([])
})

test('a client that declares no roots is not asked, and its handshake is left for the gateway', async () => {
  const { roots, lines, stdin } = await meet([handshake({})], () => {})
  expect([roots, lines]).toEqual([undefined, []])
  expect(String(stdin.read())).toBe(handshake({}))
})

test.each([
  ['fails', () => ({ error: { code: -32_603, message: 'no folder' } }), {}, 'failed: "no folder"'],
  ['answers with something else', () => ({ result: { roots: 'here' } }), {}, 'asking for them failed'],
  ['goes away', stdin => void stdin.end(), {}, 'asking for them failed'],
  ['never answers', () => {}, { rootsMs: 20 }, '(it gave no answer in 0.02 s)'],
])('a client that %s gives no roots, and the log says why', async (_, answer, options, why) => {
  const { roots, lines } = await meet([WITH_ROOTS], answer, options)
  expect(roots).toBeUndefined()
  expect(lines).toEqual([expect.stringContaining(why)])
})

test('a change of roots is logged', async () => {
  const { lines, stdin } = await meet([WITH_ROOTS], () => ({ result: { roots: [] } }))
  stdin.write(lineOf({ method: 'notifications/roots/list_changed' }))
  await expect
    .poll(() => lines)
    .toEqual([
      "the client's roots have changed. The workspace stays as it is until the client starts Oda again.",
    ])
})
