import { once } from 'node:events'
import { chmodSync, chownSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { run, sh } from '../src/conformance/fixture.js'
import { createConfinement } from '../src/index.js'
import { accessTo, scratch, usable } from './support.js'

afterEach(() => vi.unstubAllEnvs())

const confined = ['read-only', 'workspace-write']

/** A system temp folder of the test's own, and sandboxes whose workspace is in it or is it. */
function setUp(backend) {
  const temp = scratch()
  const workspace = join(temp, 'workspace')
  mkdirSync(workspace)
  vi.stubEnv('TMPDIR', temp)
  const confinement = createConfinement({ backend })
  const prepare = (mode, folder = workspace) => confinement.prepare(accessTo(folder, mode))

  /** Starts a script that prints, and then waits for a line. */
  async function start(script, ...access) {
    const child = (await prepare(...access)).start({ ...sh(script), stdin: 'pipe' })
    onTestFinished(() => child.end())
    const [printed] = await once(child.stdout, 'data')
    child.stdout.pause()
    const answer = line => (child.stdin.end(`${line}\n`), text(child.stdout))
    return { printed: String(printed), answer, end: () => child.end() }
  }
  const startOwner = () =>
    start('echo secret > "$TMPDIR/note"; printf %s "$TMPDIR"; read never', 'workspace-write')
  return { temp, parent: join(temp, `oda-sandboxes-${process.geteuid()}`), prepare, start, startOwner }
}

describe.each(usable)('%s', backend => {
  test.each(confined)(
    '%s reads later files of the system temp folder, but finds no later temp folder',
    async mode => {
      const { temp, start, startOwner } = setUp(backend)
      const early = await start('echo ready; read temp; find "$temp" -type f -exec cat {} +', mode)
      await (await startOwner()).end()
      await startOwner()
      writeFileSync(join(temp, 'later'), 'public')
      expect(await early.answer(temp)).toBe('public')
    },
  )

  test.each(confined)("%s cannot read another's temp folder by its path, or the gaps say so", async mode => {
    const { prepare, start, startOwner } = setUp(backend)
    const early = await start('echo ready; read folder; cat "$folder/note"', mode)
    await (await startOwner()).end()
    const read = await early.answer((await startOwner()).printed)
    const isGap = (await prepare(mode)).gaps.some(gap => gap.includes('temp folder'))
    expect([read, isGap]).toEqual(backend === 'landlock' ? ['secret\n', true] : ['', false])
  })

  test('the parent goes with the last process', async () => {
    const { temp, start, startOwner } = setUp(backend)
    const [reader, owner] = [await start('echo ready; read never', 'read-only'), await startOwner()]
    await reader.end()
    expect(readdirSync(temp)).toHaveLength(2)
    await owner.end()
    expect(readdirSync(temp)).toEqual(['workspace'])
  })

  test('a parent that was left open is closed again', async () => {
    const { parent, startOwner } = setUp(backend)
    mkdirSync(parent)
    chmodSync(parent, 0o777)
    expect(dirname((await startOwner()).printed)).toBe(parent)
    expect(statSync(parent).mode & 0o777).toBe(0o300)
  })

  const squatters = {
    link: (parent, folder) => symlinkSync(folder, parent),
    file: parent => writeFileSync(parent, ''),
    ...(process.geteuid() === 0 && {
      "stranger's folder": parent => (mkdirSync(parent), chownSync(parent, 12_345, 12_345)),
    }),
  }
  test.each(Object.keys(squatters))("a %s with the parent's name is left alone", async kind => {
    const elsewhere = scratch()
    const { temp, parent, startOwner } = setUp(backend)
    squatters[kind](parent, elsewhere)
    const { mode, mtimeMs } = statSync(parent)
    const owner = await startOwner()
    expect(dirname(owner.printed).replace(/-[0-9a-f]{18}$/, '-random')).toBe(`${parent}-random`)
    await owner.end()
    expect(statSync(parent)).toMatchObject({ mode, mtimeMs })
    expect(readdirSync(temp)).toHaveLength(2)
  })
})

test.each(usable.filter(name => name === 'bubblewrap'))(
  '%s hides temp folders also from a process whose workspace holds them',
  async backend => {
    const { temp, parent, prepare, startOwner } = setUp(backend)
    const { printed } = await startOwner()
    const script = `chmod 700 ${parent}; mv ${parent} moved; cat ${printed}/note moved/*/note
      echo own > "$TMPDIR/note"; cat ${parent}/*/note`
    expect((await run(await prepare('workspace-write', temp), sh(script))).stdout).toBe('own\n')
  },
)
