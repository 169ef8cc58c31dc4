import { createServer, get } from 'node:http'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Broadcast } from '../src/server/broadcast.js'

test('nothing queues up for a page that does not read, and it gets the newest snapshot when it does', async () => {
  let revision = 0
  const broadcast = new Broadcast(() => ({ workspace: 'x'.repeat(2 ** 20), toolsRevision: revision }))
  let stream
  const server = createServer((_, response) => broadcast.add((stream = response)))
  await new Promise(resolve => server.listen(0, '127.0.0.1', resolve))
  const page = await new Promise(resolve => get(`http://127.0.0.1:${server.address().port}`, resolve))
  onTestFinished(() => {
    vi.useRealTimers()
    page.destroy()
    server.close()
  })
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  while (revision < 100) {
    revision++
    broadcast.changed()
    vi.runAllTimers()
  }
  vi.useRealTimers()
  expect(stream.writableLength).toBeLessThan(2 * 2 ** 20)
  let text = ''
  page.on('data', data => (text += data))
  await expect.poll(() => text.slice(-30)).toContain('"toolsRevision":100}')
})
