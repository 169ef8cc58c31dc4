import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { Readable } from 'node:stream'
import { buffer, text } from 'node:stream/consumers'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { assertProperty } from '../../../test/property.js'
import { OutputTail } from '../src/shell/output-tail.js'
import { EndMark } from '../src/shell/end-mark.js'
import { opened } from './opened.js'
import { codeOf } from './sandbox.js'

async function serve(listener?: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` }
}

test('the docs of each service name every member that it has', async () => {
  const { providers, ctx } = await opened()
  expect(Object.keys(providers)).toEqual([
    'timer',
    'fs',
    'bash',
    'shell',
    'subprocess',
    'sandboxPolicy',
    'web',
  ])
  for (const [name, { docs }] of Object.entries(providers)) {
    for (const member of Object.keys(ctx[name])) expect(docs).toMatch(new RegExp(`^${member}[(:]`, 'm'))
  }
})

test.each([
  ['read-only', 'read-only', 'read-only'],
  ['workspace-write', 'workspace-write', 'workspace-write'],
  ['full-access', 'danger-full-access', 'workspace-write'],
] as const)('in %s the policy is at most %s', async (mode, widest, middle) => {
  const { ctx, access } = await opened({ mode })
  const { resolve, defaultMode, workspaceRoot } = ctx.sandboxPolicy
  expect([defaultMode, workspaceRoot, resolve()]).toEqual([
    widest,
    access.workspace,
    { mode: widest, workspaceRoot },
  ])
  const asked = ['danger-full-access', 'workspace-write', 'read-only']
  expect(asked.map(mode => resolve({ mode }).mode)).toEqual([widest, middle, 'read-only'])
  expect(() => resolve({ mode: 'readonly' })).toThrow(
    'mode: expected "read-only", "workspace-write" or "danger-full-access"',
  )
})

test('web.fetch takes a request, a URL, or a URL with options', async () => {
  const { fetch } = (await opened()).ctx.web
  const { url } = await serve((request, response) => {
    response.writeHead(404, { 'content-type': String(request.headers['x-type'] ?? 'text/html') })
    void text(request).then(body => response.end(`${request.method} ${body}`))
  })
  expect(await fetch(url)).toMatchObject({
    url,
    statusCode: 404,
    body: { kind: 'html', content: 'GET ' },
    truncated: false,
  })
  const options = { method: 'POST', headers: { 'x-type': 'application/json' }, body: '1' }
  expect((await fetch({ url, ...options })).body).toEqual({ kind: 'text', content: 'POST 1' })
  expect((await fetch(url, options)).body.content).toBe('POST 1')
  expect(await codeOf(fetch(url, AbortSignal.abort()))).toBe('WEB_ABORTED')
  expect(await codeOf(fetch({}))).toBe('SERVICE_INVALID_ARGUMENT')
})

test('a stop ends a request under way, and refuses the next', async () => {
  const { ctx, stop } = await opened()
  const { server, url } = await serve()
  const code = codeOf(ctx.web.fetch(url))
  await once(server, 'request')
  await stop()
  expect([await code, await codeOf(ctx.web.fetch(url))]).toEqual(['WEB_ABORTED', 'SERVICE_STOPPED'])
})

const piecesOf = (bytes: Buffer, size: number) =>
  Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
    bytes.subarray(at * size, (at + 1) * size),
  )

test('output read as it comes is the text that was written, however it is cut', () => {
  const property = fc.property(
    fc.string({ unit: 'binary' }),
    fc.integer({ min: 1, max: 5 }),
    (written, size) => {
      const tail = new OutputTail(8)
      let [read, offset] = ['', 0]
      for (const piece of piecesOf(Buffer.from(written), size)) {
        tail.add(piece)
        const next = tail.readFrom(offset)
        read += next.text
        offset = next.nextOffset
      }
      expect(read).toBe(written)
    },
  )
  assertProperty(property, { seed: 3 })
})

test('the end mark alone is taken out of the output, however it is cut', async () => {
  const bytes = fc.array(fc.constantFrom(0xff, 0x69, 0x30)).map(list => Buffer.from(list))
  const property = fc.asyncProperty(
    bytes,
    bytes,
    fc.integer({ min: 1, max: 9 }),
    async (before, after, size) => {
      const mark = new EndMark('id')
      const all = Buffer.concat([before, Buffer.from('\xffid042', 'latin1'), after])
      expect(await buffer(Readable.from(piecesOf(all, size)).pipe(mark))).toEqual(
        Buffer.concat([before, after]),
      )
      expect(mark.status).toBe(42)
    },
  )
  await assertProperty(property, { seed: 3 })
})
