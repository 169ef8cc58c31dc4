import { on, once } from 'node:events'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { WebSocket } from 'ws'
import { toPageSchema } from '../src/wire/socket.js'
import { snapshotSchema } from '../src/wire.js'
import { setUpPackages } from './plugins-support.js'
import { setUp } from './support.js'

const socketAt = url => url.replace('/?', '/socket?')

/** What the page does, without a browser. It has read the first snapshot, and not asked for the next. */
async function connect(url) {
  const socket = new WebSocket(socketAt(url))
  onTestFinished(() => socket.terminate())
  const messages = on(socket, 'message')
  const read = async () => toPageSchema.parse(JSON.parse((await messages.next()).value[0]))
  const send = message => socket.send(JSON.stringify(message))
  snapshotSchema.parse((await read()).snapshot)
  return { socket, read, send }
}

test('the socket is refused without the token, to another Host or Origin, and on other paths', async () => {
  const { url } = await setUp()
  const { origin } = new URL(url)
  const refusal = async (address, headers = {}) =>
    (await once(new WebSocket(address, { headers }), 'error'))[0].message.slice(-3)
  expect(await refusal(`${origin}/socket`)).toBe('401')
  expect(await refusal(`${origin}/socket?token=no`)).toBe('401')
  for (const headers of [{ host: 'other.test' }, { origin: 'http://other.test' }, { origin: 'null' }])
    expect(await refusal(socketAt(url), headers)).toBe('403')
  expect(await refusal(`${origin}/frame`)).toBe('200')
})

test('a client that offers HTTP/2 with its request still gets its answer', async () => {
  const { url, chat } = await setUp()
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' }
  const body = JSON.stringify({ chatId: chat.id, questionId: 'x'.repeat(200_000), answer: true })
  const posting = request(url.replace('/?', '/api/answer?'), { method: 'POST', headers }).end(body)
  expect(await json((await once(posting, 'response'))[0])).toBe(false)
})

test('a bad request is refused, and a message that is not one, or is too large, closes the socket', async () => {
  const { url } = await setUp()
  const { send, read } = await connect(url)
  send({ type: 'request', id: 1, method: 'constructor', input: {} })
  expect((await read()).error).toBe('The request was refused: there is no such method')
  send({ type: 'request', id: 2, method: 'answer', input: null })
  expect((await read()).error).toBe(
    'The request was refused: ✖ Invalid input: expected object, received null',
  )
  for (const [text, code] of [
    ['{', 1007],
    ['{}', 1007],
    [' '.repeat(32 * 2 ** 20 + 1), 1009],
  ]) {
    const { socket } = await connect(url)
    socket.send(text)
    expect((await once(socket, 'close'))[0]).toBe(code)
  }
})

test('a page gets no snapshot until it has room, and then the newest', async () => {
  const { url, chat } = await setUp()
  const [slow, quick] = [await connect(url), await connect(url)]
  for (let calls = 1; calls <= 3; calls++) {
    await chat.call('list_files')
    do quick.send({ type: 'next' })
    while ((await quick.read()).snapshot.calls.length < calls)
  }
  slow.send({ type: 'ping' })
  expect(await slow.read()).toEqual({ type: 'pong' })
  slow.send({ type: 'next' })
  expect((await slow.read()).snapshot.calls).toHaveLength(3)
})

test("a flood of one package's calls holds up neither another's call nor Stop", async () => {
  const { url, chat, start, packages } = await setUpPackages()
  const host =
    "harness.handle('work', () => { for (const end = Date.now() + 5; Date.now() < end; ); return 1 }); return () => {}"
  await start('Busy', { host })
  await start('Other', { host })
  const [busy, other] = packages
    .list()
    .map(({ pluginId, startId }) => ({ chatId: chat.id, pluginId, startId }))
  const { send, read } = await connect(url)
  const call = (id, owner) =>
    send({ type: 'request', id, method: 'callHandler', input: { ...owner, method: 'work', args: null } })
  for (let id = 1; id <= 200; id++) call(id, busy)
  call(201, other)
  send({ type: 'request', id: 202, method: 'stopPackage', input: busy })
  const answered = []
  for (let left = 202; left > 0; left--) {
    const { type, id } = await read()
    if (type === 'answer') answered.push(id)
  }
  expect(answered).toEqual(expect.arrayContaining([201, 202]))
  expect(answered).not.toContain(200)
})
