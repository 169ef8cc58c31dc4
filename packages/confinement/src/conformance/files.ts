import assert from 'node:assert/strict'
import { once } from 'node:events'
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { type Case, defineCase, run, sh } from './fixture.js'

const confined = ['read-only', 'workspace-write'] as const

export const fileCases: readonly Case[] = [
  defineCase('Read Only reads anywhere and writes only to /dev/null', async ({ prepare, workspace }) => {
    const script = 'echo > new; mkdir folder; echo > ../outside; echo > /dev/null && cat ../outside'
    assert.equal((await run(await prepare('read-only'), sh(script))).stdout, 'kept')
    assert.deepEqual(readdirSync(workspace), [])
  }),

  defineCase(
    'Workspace Write changes nothing outside, by link, rename or child',
    async ({ prepare, root, workspace, outside }) => {
      const script = `echo made > new; ln -s ../outside soft; echo x > soft; ln ../outside hard && echo x > hard
      sh -c 'echo x > ../outside'; mv ../outside moved; rm -f ../outside; mkdir ../folder`
      await run(await prepare('workspace-write'), sh(script))
      assert.equal(readFileSync(join(workspace, 'new'), 'utf8'), 'made\n')
      assert.equal(existsSync(outside) && readFileSync(outside, 'utf8'), 'kept')
      assert.equal(readdirSync(root).length, 2)
    },
  ),

  defineCase('Full access writes anywhere and reports no backend', async ({ prepare, outside }) => {
    const sandbox = await prepare('full-access')
    await run(sandbox, sh('printf changed > ../outside'))
    assert.deepEqual(
      [sandbox.backend, sandbox.enforcement, readFileSync(outside, 'utf8')],
      ['none', 'none', 'changed'],
    )
  }),

  defineCase(
    'enforcement is full only if metadata outside the mode cannot change',
    async ({ prepare, outside }) => {
      for (const mode of confined) {
        const sandbox = await prepare(mode)
        const before = statSync(outside)
        await run(sandbox, sh('chmod 777 ../outside; touch -t 200001010000 ../outside'))
        const after = statSync(outside)
        const held = after.mode === before.mode && after.mtimeMs === before.mtimeMs
        assert.ok(
          held || sandbox.enforcement === 'partial',
          `${mode} claims ${sandbox.enforcement} enforcement`,
        )
      }
    },
  ),

  defineCase(
    'Workspace Write has a temp folder that is removed, locked folders and all',
    async ({ prepare }) => {
      const script = 'cd "${TMPDIR:?}" && mkdir a && echo > a/b && chmod 0 a && printf %s "$TMPDIR"'
      const { stdout } = await run(await prepare('workspace-write'), sh(script))
      assert.notEqual(stdout, '')
      assert.equal(existsSync(stdout), false)
    },
  ),

  defineCase("a search does not find another process's temp folder", async ({ prepare }) => {
    const script = 'echo secret > "${TMPDIR:?}/note" && printf %s "$TMPDIR" && read never'
    const owner = (await prepare('workspace-write')).start({ ...sh(script), stdin: 'pipe' })
    try {
      const folder = String(await Promise.race([once(owner.stdout, 'data'), once(owner.stdout, 'end')]))
      assert.notEqual(folder, '')
      for (const mode of confined) {
        const search = { ...sh('cat "$ABOVE"/*/note; echo searched'), env: { ABOVE: dirname(folder) } }
        assert.equal((await run(await prepare(mode), search)).stdout, 'searched\n')
      }
    } finally {
      await owner.end()
    }
  }),

  defineCase('hidden files and folders outside the workspace cannot be read', async ({ prepare, root }) => {
    mkdirSync(join(root, 'tokens'))
    for (const name of ['tokens/a', 'config']) writeFileSync(join(root, name), 'secret')
    for (const mode of confined) {
      const sandbox = await prepare(mode, {
        hidden: ['tokens', 'config', 'absent'].map(name => join(root, name)),
      })
      const { stdout } = await run(
        sandbox,
        sh('ln ../config hard; cat hard ../tokens/a ../config ../outside'),
      )
      assert.equal(stdout, 'kept')
    }
  }),

  defineCase(
    'a guarded path in a writable workspace is held, or named in the gaps',
    async ({ prepare, workspace }) => {
      const [code, config, absent] = [
        join(workspace, 'a/code'),
        join(workspace, 'config'),
        join(workspace, 'absent'),
      ]
      mkdirSync(join(workspace, 'a'))
      for (const file of [code, config]) writeFileSync(file, 'kept')
      const sandbox = await prepare('workspace-write', { readOnly: [code, absent], hidden: [config] })
      const { stdout } = await run(sandbox, sh('cat config; mv a b; mkdir a; echo x > a/code; echo > absent'))
      const isGap = (path: string): boolean => sandbox.gaps.some(gap => gap.includes(path))
      assert.equal(readFileSync(code, 'utf8') !== 'kept', isGap(code))
      assert.equal(stdout !== '', isGap(config))
      assert.equal(existsSync(absent), isGap(absent))
    },
  ),

  defineCase(
    'the workspace is resolved for each start, and a missing one is refused',
    async ({ prepare, root, workspace }) => {
      const link = join(root, 'link')
      await assert.rejects(prepare('read-only', { workspace: link }), { code: 'SANDBOX_WORKSPACE_UNUSABLE' })
      symlinkSync(workspace, link)
      const sandbox = await prepare('workspace-write', { workspace: link })
      rmSync(workspace, { recursive: true })
      assert.ok((await run(sandbox, sh('true'))).error)
      mkdirSync(workspace)
      await run(sandbox, sh('echo > new'))
      assert.deepEqual(readdirSync(workspace), ['new'])
    },
  ),

  defineCase(
    'a command starts in the workspace, or in the folder that it names',
    async ({ prepare, workspace }) => {
      const cwd = join(workspace, 'inner')
      mkdirSync(cwd)
      const sandbox = await prepare('read-only')
      assert.equal((await run(sandbox, sh('pwd -P'))).stdout, `${workspace}\n`)
      assert.equal((await run(sandbox, { ...sh('pwd -P'), cwd })).stdout, `${cwd}\n`)
    },
  ),

  defineCase('the mode is that of each prepare, not of an earlier one', async ({ prepare, workspace }) => {
    await run(await prepare('workspace-write'), sh('echo > first'))
    await run(await prepare('read-only'), sh('echo > second'))
    assert.deepEqual(readdirSync(workspace), ['first'])
  }),
]
