import { once } from 'node:events'
import { dirname } from 'node:path'
import { createConfinement } from '@oda/confinement'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createShell } from '../src/index.js'
import { codeOf, sandbox } from './sandbox.js'

/** A live process with a note in its temp folder, under a system temp folder of the test's own. */
async function withOwner() {
  const box = sandbox({ plain: 'secret too' })
  vi.stubEnv('TMPDIR', box.root)
  onTestFinished(() => void vi.unstubAllEnvs())
  const confinement = createConfinement()
  const owner = (await confinement.prepare(box.access)).start({
    argv: ['sh', '-c', 'echo secret > "$TMPDIR/note"; printf %s "$TMPDIR"; read never'],
    stdin: 'pipe',
  })
  onTestFinished(() => owner.end())
  const note = `${String(await once(owner.stdout, 'data'))}/note`
  return { ...box, confinement, note }
}

test.each(['read-only', 'workspace-write'])(
  "%s keeps file tools and commands out of a run's temp folder",
  async mode => {
    const { root, access, confinement, note, link, filesWith } = await withOwner()
    const files = filesWith({ mode })
    link('link', note)
    await expect(files.readText('link')).rejects.toThrow(
      'a temp folder is private to its run, or to the commands of its chat. Use bash, or pass files through the workspace.',
    )
    expect(await codeOf(files.readText(note))).toBe('FS_SANDBOX_DENIED')
    expect(await codeOf(files.list({ path: dirname(dirname(note)) }))).toBe('FS_SANDBOX_DENIED')
    expect(await files.search({ path: root, pattern: 'secret' })).toEqual({
      items: [{ path: `${root}/ws/plain`, line: 1, text: 'secret too' }],
      unreadable: [],
    })
    const shell = createShell({ access: { ...access, mode }, confinement })
    expect((await shell.run({ command: 'grep -rh secret ..' })).stdout.text).toBe('secret too\n')
  },
)

test('a temp folder is closed to a workspace around it, and open to one inside it and to Full access', async () => {
  const { root, note, filesWith } = await withOwner()
  expect(await codeOf(filesWith({ workspace: root }).writeText(note, ''))).toBe('FS_SANDBOX_DENIED')
  expect(await filesWith({ workspace: dirname(note) }).readText('note')).toBe('secret\n')
  expect(await filesWith({ mode: 'full-access' }).readText(note)).toBe('secret\n')
})
