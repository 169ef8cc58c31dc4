import assert from 'node:assert/strict'
import { once } from 'node:events'
import { mkdirSync, readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { type Case, defineCase, node, run, sh } from './fixture.js'

/** Prints whether a process can listen at `address`, a JavaScript expression, and then reach itself there. */
const talksToItself = (address: string): string => `
  const say = works => process.stdout.write(String(works), () => process.exit())
  const server = net.createServer().on('error', () => say(false)).listen(${address}, () => {
    const bound = server.address()
    net.connect(bound.port ? { port: bound.port, host: bound.address } : bound, () => say(true)).on('error', () => say(false))
  })`

/** A confinement may offer none of this. What it offers must work, and must open nothing else. */
export const offerCases: readonly Case[] = [
  defineCase('a writable folder opens nothing beside it, and nothing in Read Only', async fixture => {
    const { prepare, root } = fixture
    const more = join(root, 'more')
    mkdirSync(more)
    await run(await prepare('read-only', { writable: [more] }), sh('echo > ../more/first'))
    const sandbox = await prepare('workspace-write', { writable: [more] })
    await run(sandbox, sh('echo > ../more/second; echo > ../beside'))
    // One that reports no offers may not know the setting.
    const made = readdirSync(more).filter(name => sandbox.offers || name !== 'second')
    assert.deepEqual(made, sandbox.offers ? ['second'] : [])
    assert.equal(readdirSync(root).includes('beside'), false)
  }),

  defineCase('a process can use a loopback if that is offered', async ({ prepare }) => {
    const sandbox = await prepare('workspace-write')
    const { stdout } = await run(sandbox, node(talksToItself("0, '127.0.0.1'")))
    if (sandbox.offers) assert.equal(stdout, String(sandbox.offers.loopback))
  }),

  defineCase('a process can use a Unix socket in its workspace if that is offered', async ({ prepare }) => {
    const sandbox = await prepare('workspace-write')
    const { stdout } = await run(sandbox, node(talksToItself("'./socket'")))
    if (sandbox.offers) assert.equal(stdout, String(sandbox.offers.unixSockets))
  }),

  defineCase('allowHosts reaches the listed port if that is offered, and no other', async ({ prepare }) => {
    const reached: string[] = []
    const servers = ['listed', 'unlisted'].map(name =>
      createServer((_request, response) => response.end(String(reached.push(name)))).listen(0, '127.0.0.1'),
    )
    try {
      await Promise.all(servers.map(server => once(server, 'listening')))
      const hosts = servers.map(server => `127.0.0.1:${(server.address() as AddressInfo).port}`)
      const sandbox = await prepare('read-only', { allowHosts: hosts.slice(0, 1) })
      const script = `for (const host of ${JSON.stringify(hosts)})
        http.get(process.env.http_proxy ?? 'http://' + host, { path: 'http://' + host, agent: false }, answer => answer.resume())
          .on('error', () => {})`
      await run(sandbox, node(script))
      assert.deepEqual(reached, sandbox.offers?.allowHosts ? ['listed'] : [])
    } finally {
      for (const server of servers) server.close()
    }
  }),
]
