import assert from 'node:assert/strict'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { type Case, defineCase, node, run, sh } from './fixture.js'

/** The child holds stdout, so the end of that stream shows that it is gone. Left alive, it speaks up. */
const startDetached = `child_process.spawn(process.execPath, ['-e', 'setTimeout(console.log, 20000, "survived")'],
  { detached: true, env: {}, stdio: 'inherit' }).unref()`

export const lifecycleCases: readonly Case[] = (['read-only', 'full-access'] as const).flatMap(mode => [
  defineCase(`${mode}: a detached child ends when the command exits`, async ({ prepare }) => {
    const { exitCode, stdout } = await run(await prepare(mode), node(startDetached))
    assert.deepEqual({ exitCode, stdout }, { exitCode: 0, stdout: '' })
  }),

  defineCase(
    `${mode}: end() kills a busy command and its detached child, and keeps the output`,
    async ({ prepare }) => {
      const script = `${startDetached}; fs.writeSync(1, 'printed'); fs.writeSync(3, 'ready'); for (;;);`
      const child = (await prepare(mode)).start({ ...node(script), channel: true })
      assert.ok(child.channel)
      await once(child.channel, 'data')
      await Promise.all([child.end(), child.end()])
      assert.equal((await child.exited).signal, 'SIGKILL')
      assert.equal(await text(child.stdout), 'printed')
    },
  ),

  defineCase(`${mode}: end() straight after start leaves nothing running`, async ({ prepare }) => {
    const child = (await prepare(mode)).start(sh('sleep 20; echo survived'))
    await child.end()
    assert.equal(await text(child.stdout), '')
  }),

  defineCase(`${mode}: terminate() lets a command tidy up`, async ({ prepare }) => {
    const script = 'trap "exit 7" TERM; read word; echo $word; while :; do sleep 0.05; done'
    const child = (await prepare(mode)).start({ ...sh(script), stdin: 'pipe' })
    child.stdin?.end('ready\n')
    assert.equal(String(await once(child.stdout, 'data')), 'ready\n')
    child.stderr.resume()
    child.terminate()
    assert.equal((await child.exited).exitCode, 7)
    await child.end()
  }),

  defineCase(
    `${mode}: the exit code, stdout, stderr and both ways of the channel stay apart`,
    async ({ prepare }) => {
      const script = 'read word <&3; echo "$word back" >&3; echo out; echo err >&2; exit 3'
      const child = (await prepare(mode)).start({ ...sh(script), channel: true })
      try {
        assert.ok(child.channel)
        child.channel.write('there\n')
        const heard = await Promise.all(
          [child.channel, child.stdout, child.stderr].map(stream => text(stream)),
        )
        assert.deepEqual([...heard, (await child.exited).exitCode], ['there back\n', 'out\n', 'err\n', 3])
      } finally {
        await child.end()
      }
    },
  ),

  defineCase(`${mode}: a signal, a missing program and a bad argument are results`, async ({ prepare }) => {
    const sandbox = await prepare(mode)
    const killed = await run(sandbox, sh('kill -KILL $$'))
    assert.deepEqual([killed.signal, killed.stderr], ['SIGKILL', ''])
    assert.notEqual((await run(sandbox, { argv: ['/no/such/program'] })).exitCode, 0)
    assert.ok((await run(sandbox, sh('\0'))).error)
  }),
])
