import assert from 'node:assert/strict'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { assertValue, type RunnerCase, runnerCase } from './harness.js'

export const accessCases: readonly RunnerCase[] = [
  runnerCase('Workspace Write changes nothing outside the workspace', async ({ run, workspace }) => {
    const inner = join(workspace, 'inner')
    await mkdir(inner)
    const program = 'require("node:fs").writeFileSync("../outside", "")'
    const { sandbox } = await run(program, { mode: 'workspace-write', workspace: inner })
    assert.deepEqual([existsSync(join(workspace, 'outside')), sandbox.mode], [false, 'workspace-write'])
  }),
  runnerCase('a hidden file cannot be read', async ({ run, workspace }) => {
    const [inner, token] = [join(workspace, 'inner'), join(workspace, 'token')]
    await mkdir(inner)
    await writeFile(token, 'secret')
    const program = 'try { return require("node:fs").readFileSync("../token", "utf8") } catch { return "" }'
    assertValue(await run(program, { workspace: inner, hidden: [token] }), '')
  }),
  runnerCase('with reads "workspace", only the workspace and readable are read', async bench => {
    const { runner, run, workspace } = bench
    // A runner that does not declare the restriction is never given it.
    if (!runner.enforces?.includes('reads')) return
    for (const name of ['own', 'shared', 'other']) {
      await mkdir(join(workspace, name))
      await writeFile(join(workspace, name, 'name.cjs'), `module.exports = '${name}'`)
    }
    const program = `return ['own', 'shared', 'other'].flatMap(name => {
      try { return require('../' + name + '/name.cjs') } catch { return [] }
    })`
    const access = { workspace: join(workspace, 'own'), readable: [join(workspace, 'shared')] }
    assertValue(await run(program, access), ['own', 'shared', 'other'])
    assertValue(await run(program, { ...access, reads: 'workspace' }), ['own', 'shared'])
  }),
  runnerCase('a run has a network only if it is allowed', async ({ run }) => {
    const server = createServer(socket => socket.destroy()).listen(0, '127.0.0.1')
    try {
      await once(server, 'listening')
      const { port } = server.address() as AddressInfo
      const program = `const socket = require('node:net').connect(${port}, '127.0.0.1')
        return require('node:events').once(socket, 'connect').then(() => true, () => false)`
      assertValue(await run(program), false)
      assertValue(await run(program, { network: 'allow' }), true)
    } finally {
      server.close()
    }
  }),
]
