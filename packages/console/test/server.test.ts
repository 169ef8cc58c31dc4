import { createServer, request } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { startConsole } from '../src/index.js'
import { methods, snapshotSchema } from '../src/wire.js'
import { setUp } from './support.js'

const post = (url, name, body) => fetch(url.replace('/?', `/api/${name}?`), { method: 'POST', body })

test('no route answers without the token, or to another Host or Origin', async () => {
  const { url } = await setUp()
  const { origin } = new URL(url)
  for (const path of ['/', '/page.js', '/page.css', '/events', '/output'])
    expect((await fetch(origin + path)).status).toBe(401)
  for (const name of Object.keys(methods))
    expect((await post(`${origin}/?token=no`, name, '{}')).status).toBe(401)
  for (const headers of [{ host: 'other.test' }, { origin: 'http://other.test' }, { origin: 'null' }]) {
    const response = await new Promise(resolve => request(url, { headers }, resolve).end())
    expect(response.resume().statusCode).toBe(403)
  }
})

test('a request without the token is refused in the words of the given catalog', async () => {
  const catalog = { message: code => `<${code}>` }
  const served = await startConsole({ workspace: '.', mode: 'read-only', catalog })
  onTestFinished(() => served.close())
  expect(await (await fetch(new URL(served.url).origin)).text()).toBe('<LOOPBACK_NEEDS_TOKEN>')
})

test('a body that is not JSON, or is too large, is refused', async () => {
  const { url } = await setUp()
  const refusal = async body => (await (await post(url, 'run', body)).json()).error
  expect(await refusal('{')).toBe('The request was refused: it is not JSON')
  expect(await refusal(' '.repeat(32 * 2 ** 20 + 1))).toBe(
    'The request was refused: it is larger than 32 MiB',
  )
})

test("answers about a run match their schemas, and a program's environment has no token", async () => {
  const { url, run, chat } = await setUp()
  const { text } = await run(
    'Look',
    'await tools.list_files(); console.log(1); return [process.env, process.argv]',
  )
  expect(text).not.toContain(new URL(url).searchParams.get('token'))
  const [{ runId, calls }] = chat.controls.history().runs
  const input = JSON.stringify({
    chatId: chat.id,
    runId,
    callId: calls[0].callId,
    mode: 'read-only',
    name: 'read_file',
    code: '1',
  })
  for (const name of [
    'program',
    'calls',
    'call',
    'lines',
    'ending',
    'stopRun',
    'tools',
    'declaration',
    'run',
  ])
    expect(methods[name].output.safeParse(await (await post(url, name, input)).json()).error).toBeUndefined()
})

test('web_fetch refuses the console even with the token, also after a redirect', async () => {
  const { url, chat } = await setUp({ approve: () => true })
  const server = createServer((_, response) => response.writeHead(307, { location: url }).end())
  await new Promise(resolve => server.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => void server.close())
  for (const address of [
    url,
    url.replace('127.0.0.1', 'localhost'),
    `http://127.0.0.1:${server.address().port}`,
  ])
    expect((await chat.call('web_fetch', { url: address })).text).toContain("is one of Oda's own servers")
})

test('the snapshot matches its schema, and a closed chat leaves it', async () => {
  const { url, run, chat } = await setUp()
  await run('Fail', 'throw 1')
  await chat.call('list_files')
  async function snapshot() {
    let text = ''
    for await (const chunk of (await fetch(url.replace('/?', '/events?'))).body) {
      text += Buffer.from(chunk).toString()
      const [, data] = /^data: (.*)\n\n/m.exec(text) ?? []
      if (data) return snapshotSchema.parse(JSON.parse(data))
    }
  }
  expect(await snapshot()).toMatchObject({ runs: [{ title: 'Fail' }], calls: [{ name: 'list_files' }] })
  await chat.close()
  expect(await snapshot()).toMatchObject({ chats: [], runs: [] })
})
