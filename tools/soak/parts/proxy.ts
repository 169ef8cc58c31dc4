import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type RequestListener, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Chat } from '@oda/runtime'
import { lasting } from '../leaks.js'
import type { Part } from '../part.js'
import { assertWorks, call, type Rig, returned } from '../rig.js'

/** Listed with every port, so it is reached through the proxy and not through a forwarded port. */
const LISTED = '127.0.0.2'
const UNLISTED = '127.0.0.3'
const REQUESTS = 40
const LARGE_BYTES = 2 * 1024 * 1024

const answer: RequestListener = ({ url = '', socket }, response) => {
  const [, behaviour, token] = url.split('/')
  if (behaviour === 'echo') response.end(token)
  else if (behaviour === 'large') response.end(Buffer.alloc(LARGE_BYTES))
  else if (behaviour === 'reset') socket.resetAndDestroy()
  else response.write('never ends')
}

async function listen(host: string): Promise<{ server: Server; url: string }> {
  const server = createServer(answer).listen(0, host)
  await once(server, 'listening')
  return { server, url: `http://${host}:${(server.address() as AddressInfo).port}` }
}

/** `fetch` asks for a tunnel, and curl sends the request itself. Each leaves some connections open. */
async function traffic(rig: Rig, chat: Chat, listed: string, unlisted: string): Promise<void> {
  const token = randomUUID()
  const kinds = [
    [`${listed}/echo/${token}`, token],
    [`${listed}/large`, String(LARGE_BYTES)],
    [`${listed}/reset`, 'failed'],
    [`${unlisted}/echo/${token}`, 'failed'],
  ] as const
  const chosen = Array.from({ length: REQUESTS }, () => rig.random.pick(kinds))
  const code = `await fetch('${listed}/hang').catch(() => {})
    const get = url => fetch(url).then(r => r.ok ? r.text() : 'failed').then(text => text.length > 99 ? String(text.length) : text, () => 'failed')
    return Promise.all(${JSON.stringify(chosen.map(([url]) => url))}.map(get))`
  const command = `curl -sf ${listed}/echo/${token}; curl -sf ${listed}/reset ${unlisted}/echo/leak; true`
  await call(chat, 'bash', { command: `curl -sN ${listed}/hang`, background: true })
  const [fetched, curled] = await Promise.all([returned(chat, code), call(chat, 'bash', { command })])
  const isEnforced = rig.backend === 'bubblewrap'
  assert.deepEqual(
    fetched,
    chosen.map(([, expected]) => (isEnforced ? expected : 'failed')),
  )
  assert.deepEqual(curled, { exitCode: 0, stdout: isEnforced ? token : '', stderr: '' })
  rig.count('requests', REQUESTS + 5)
  await assertWorks(chat)
  await chat.close()
}

export const proxy: Part = {
  rounds: { short: 2, full: 30 },
  allowHosts: [LISTED],
  async round(rig) {
    const [listed, unlisted] = await Promise.all([listen(LISTED), listen(UNLISTED)])
    const open = new Set<object>()
    listed.server.on('connection', socket => open.add(socket.on('close', () => open.delete(socket))))
    let trespasses = 0
    unlisted.server.on('connection', () => trespasses++)
    const modes = ['read-only', 'workspace-write', 'workspace-write'] as const
    await Promise.all(modes.map(mode => traffic(rig, rig.oda.chat({ mode }), listed.url, unlisted.url)))
    assert.equal(trespasses, 0, 'an unlisted host was reached')
    assert.deepEqual(await lasting(() => [...open].map(() => 'a connection outlived its chat')), [])
    await Promise.all([listed, unlisted].map(({ server }) => once(server.close(), 'close')))
  },
}
