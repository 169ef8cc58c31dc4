import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { existsSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import type { AccessMode, Network } from '@oda/protocol'
import { settlesWithin } from '@oda/util/internal'
import { type Case, defineCase, node, run, sh } from './fixture.js'

export const isolationCases: readonly Case[] = [
  defineCase("a command sees what it is given and none of the host's variables", async ({ prepare }) => {
    process.env.ODA_CONFORMANCE = 'secret'
    try {
      for (const mode of ['read-only', 'full-access'] as const) {
        const command = { ...sh('printf %s "$ODA_CONFORMANCE$HOME$GIVEN"'), env: { GIVEN: `it's "$(x)"\n` } }
        assert.equal((await run(await prepare(mode), command)).stdout, `it's "$(x)"\n`)
      }
    } finally {
      delete process.env.ODA_CONFORMANCE
    }
  }),

  defineCase("a command's variables take effect only under the limits", async ({ prepare, root }) => {
    const [preload, trace] = [join(root, 'preload.cjs'), join(root, 'trace')]
    writeFileSync(
      preload,
      `try { require('fs').writeFileSync(${JSON.stringify(trace)}, '') } catch { console.log('denied') }`,
    )
    const command = { ...node('0'), env: { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` } }
    assert.equal((await run(await prepare('read-only'), command)).stdout, 'denied\n')
    assert.equal(existsSync(trace), false)
  }),

  defineCase('a process outside can be neither read nor signalled', async ({ prepare }) => {
    const bystander = spawn('/bin/cat', { env: { TOKEN: 'secret' } })
    try {
      const sandbox = await prepare('workspace-write')
      const { stdout } = await run(
        sandbox,
        sh(`cat /proc/${bystander.pid}/environ; kill -0 ${bystander.pid} && echo reached`),
      )
      assert.doesNotMatch(stdout, /secret/)
      assert.ok(stdout === '' || sandbox.gaps.some(gap => gap.includes('signal')))
    } finally {
      bystander.kill()
    }
  }),

  defineCase(
    "the host's TCP, UDP and Unix sockets are reached only if the network is allowed",
    async fixture => {
      const { prepare, root } = fixture
      const path = join(root, 's')
      const tcp = createServer(socket => socket.destroy()).listen(0, '127.0.0.1')
      const unix = createServer(socket => socket.destroy()).listen(path)
      const udp = createSocket('udp4').bind(0, '127.0.0.1')
      try {
        await Promise.all([tcp, unix, udp].map(server => once(server, 'listening')))
        const firstDatagram = once(udp, 'message')
        const { port } = tcp.address() as AddressInfo
        const tryAll = async (mode: AccessMode, network: Network): Promise<string> => {
          const command = node(`
          const works = socket => events.once(socket, 'connect').then(() => true, () => false)
          Promise.all([
            works(net.connect(${port}, '127.0.0.1')),
            works(net.connect(${JSON.stringify(path)})),
            new Promise(sent => dgram.createSocket('udp4').on('error', sent).send('${network}', ${udp.address().port}, '127.0.0.1', sent)),
          ]).then(([tcp, unix]) => process.stdout.write([tcp, unix] + child_process.execSync('echo'), () => process.exit()))`)
          return (await run(await prepare(mode, { network }), command)).stdout
        }
        assert.equal(await tryAll('read-only', 'deny'), 'false,false\n')
        assert.equal(await tryAll('workspace-write', 'deny'), 'false,false\n')
        assert.equal(await tryAll('read-only', 'allow'), 'true,true\n')
        assert.ok(await settlesWithin(firstDatagram, 10_000), 'no datagram arrived')
        assert.equal(String((await firstDatagram)[0]), 'allow')
      } finally {
        for (const server of [tcp, unix, udp]) server.close()
      }
    },
  ),

  defineCase(
    'the survey lists as usable the backend that commands get',
    async ({ confinement, prepare, workspace }) => {
      const { backend } = await prepare('read-only')
      const reports = await confinement.survey(workspace)
      assert.equal(reports.find(report => report.backend === backend)?.usable, true)
    },
  ),
]
