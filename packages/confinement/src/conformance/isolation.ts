import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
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

  defineCase('TCP, UDP and Unix sockets work only if the network is allowed', async ({ prepare, root }) => {
    const path = join(root, 's')
    const tcp = createServer(socket => socket.destroy()).listen(0, '127.0.0.1')
    const unix = createServer(socket => socket.destroy()).listen(path)
    try {
      await Promise.all([once(tcp, 'listening'), once(unix, 'listening')])
      const { port } = tcp.address() as AddressInfo
      const command = node(`
        const works = (socket, event) => events.once(socket, event).then(() => true, () => false)
        Promise.all([
          works(net.connect(${port}, '127.0.0.1'), 'connect'),
          works(net.connect(${JSON.stringify(path)}), 'connect'),
          works(dgram.createSocket('udp4').bind(0, '127.0.0.1'), 'listening'),
        ]).then((results) => process.stdout.write(results.join() + child_process.execSync('echo'), () => process.exit()))`)
      assert.equal((await run(await prepare('read-only'), command)).stdout, 'false,false,false\n')
      assert.equal(
        (await run(await prepare('read-only', { network: 'allow' }), command)).stdout,
        'true,true,true\n',
      )
    } finally {
      tcp.close()
      unix.close()
    }
  }),

  defineCase(
    'the survey lists as usable the backend that commands get',
    async ({ confinement, prepare, workspace }) => {
      const { backend } = await prepare('read-only')
      const reports = await confinement.survey(workspace)
      assert.equal(reports.find(report => report.backend === backend)?.usable, true)
    },
  ),
]
