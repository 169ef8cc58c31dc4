import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Case, defineCase, type Fixture, node, run, sh } from './fixture.js'

const confinedModes = ['read-only', 'workspace-write'] as const

/** A confinement that does not declare the restriction is never given it. */
const readsCase = (name: string, check: (fixture: Fixture) => Promise<void>): Case =>
  defineCase(`with reads "workspace", ${name}`, async fixture => {
    if (fixture.confinement.enforces?.includes('reads')) await check(fixture)
  })

function folderWith(folder: string, files: Record<string, string>): string {
  mkdirSync(folder, { recursive: true })
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  return folder
}

export const readsCases: readonly Case[] = [
  readsCase('nothing beside the workspace is read or listed', async ({ prepare, root, workspace }) => {
    const other = folderWith(join(root, 'other'), { diary: 'secret' })
    writeFileSync(join(workspace, 'own'), 'own')
    symlinkSync(other, join(workspace, 'link'))
    const script =
      'cat own ../outside ../other/diary link/diary; { ls ../other; ls link/; ls ..; } | grep -e diary -e other -e outside'
    for (const mode of confinedModes) {
      const { stdout } = await run(await prepare(mode, { reads: 'workspace' }), sh(script))
      assert.equal(stdout, 'own')
    }
  }),

  readsCase('readable and writable paths are read, but for what is hidden', async ({ prepare, root }) => {
    const shared = folderWith(join(root, 'shared'), { a: 'a', token: 'secret' })
    const more = folderWith(join(root, 'more'), { b: 'b' })
    const single = join(folderWith(join(root, 'app'), { c: 'c', env: 'secret' }), 'c')
    const lists = { readable: [shared, single], writable: [more], hidden: [join(shared, 'token')] }
    const script = 'cd ..; cat shared/a shared/token more/b app/c app/env; echo > shared/new'
    for (const mode of confinedModes) {
      const { stdout } = await run(await prepare(mode, { reads: 'workspace', ...lists }), sh(script))
      assert.equal(stdout, 'abc')
    }
    assert.deepEqual(readdirSync(shared).sort(), ['a', 'token'])
  }),

  readsCase('Node starts, runs a command and uses its temp folder', async ({ prepare }) => {
    const script = `const file = path.join(os.tmpdir(), 'file')
      fs.writeFileSync(file, child_process.execSync('echo kept'))
      process.stdout.write(fs.readFileSync(file))`
    const { stdout, stderr } = await run(
      await prepare('workspace-write', { reads: 'workspace' }),
      node(script),
    )
    assert.deepEqual([stdout, stderr], ['kept\n', ''])
  }),

  readsCase("another process's command line is not read", async ({ prepare }) => {
    const other = spawn('/bin/sh', ['-c', 'read _', 'secret'])
    try {
      await once(other, 'spawn')
      const script = `cat /proc/${other.pid}/cmdline; echo tried`
      const { stdout } = await run(await prepare('read-only', { reads: 'workspace' }), sh(script))
      assert.equal(stdout, 'tried\n')
    } finally {
      other.stdin.end()
    }
  }),
]
