import { once } from 'node:events'
import { readFileSync, watch, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { serveOnLoopback } from '@oda/loopback'
import { describe, expect, onTestFinished, test } from 'vitest'
import { attempt, halvesOf, inProcess } from './in-process.js'
import { definition, plugin, toolOf } from './with-packages.js'

describe('built-in services', () => {
  test("a package's service stays live for another, and is described", async () => {
    const made = await inProcess()
    await made.start(plugin(`ctx.provide('list', { size: 2, each: visit => [1, 2].map(visit) })`))
    expect(await attempt(made, 'return ctx.list.each(n => n * 2)', ['list'])).toEqual([2, 4])
    expect((await made.chat.call('package_service_query', { name: 'list' })).text).toContain(
      'size: number\neach(',
    )
  })

  test("web refuses the host's own servers", async () => {
    const server = await serveOnLoopback({ openPaths: ['/'], handle: (_, response) => void response.end() })
    onTestFinished(() => server.close())
    const body = `return ctx.web.fetch('${server.origin}/').catch(error => error.code)`
    expect(await attempt(await inProcess(), body, ['web'])).toBe('WEB_OWN_SERVER')
  })

  test('no versioned write is lost between two processes, and no edit fails beside them', async () => {
    const { oda, chat, workspace } = await inProcess({ mode: 'workspace-write' })
    writeFileSync(join(workspace, 'count'), '000')
    writeFileSync(join(workspace, 'log'), 'end')
    const count = `async () => {
      const versions = []
      while (versions.length < 40) {
        const { version } = await ctx.fs.stat('count')
        const next = String(Number(await ctx.fs.readText('count')) + 1).padStart(3, '0')
        await ctx.fs.writeText('count', next, { kind: 'replaceIfVersion', version }).then(done => versions.push(done.version),
          error => { if (error.code !== 'FS_STALE_VERSION') throw error })
      }
      for (let n = 0; n < 40; n++) await ctx.fs.editText('log', { oldString: 'end', newString: '.end' })
      return versions
    }`
    const chats = [chat, oda.chat()]
    for (const each of chats) {
      const { value: ids } = await each.call(
        'package_define',
        definition(plugin(toolOf('count', count), ['fs'])),
      )
      await each.call('package_run', { ...ids, mode: 'run' })
    }
    const results = await Promise.all(chats.map(each => each.call('count')))
    expect(new Set(results.flatMap(({ value, text }) => value ?? text)).size).toBe(80)
    expect(['count', 'log'].map(name => readFileSync(join(workspace, name), 'utf8'))).toEqual([
      '080',
      `${'.'.repeat(80)}end`,
    ])
  })

  test("a half that blocks in the middle of an edit holds up no other chat's write, and overwrites nothing", async () => {
    const { oda, chat, start, workspace } = await inProcess({ mode: 'workspace-write' })
    const text = `${'line\n'.repeat(2_000_000)}end`
    writeFileSync(join(workspace, 'notes'), text)
    const edit = `() => ctx.fs.editText('notes', { oldString: 'end', newString: 'END' }).then(() => 'edited', error => error.code)`
    await start(plugin(toolOf('edit', edit), ['fs']))
    const [child] = halvesOf()
    // The draft shows that the edit has its turn, and a stopped process is as deaf as a blocked one.
    const watcher = watch(workspace)
    const editing = chat.call('edit')
    await once(watcher, 'change')
    process.kill(child, 'SIGSTOP')
    watcher.close()
    const written = await oda.chat().call('write_file', { path: 'notes', content: 'other' })
    process.kill(child, 'SIGCONT')
    expect(written.isError).toBe(false)
    expect(['FS_STALE_VERSION', 'edited']).toContain((await editing).value)
    expect(readFileSync(join(workspace, 'notes'), 'utf8')).toBe('other')
  })

  test('an edit of a large file, which takes a thread, works', async () => {
    const made = await inProcess({ mode: 'workspace-write' })
    writeFileSync(join(made.workspace, 'large'), `${'line\n'.repeat(100_000)}end`)
    const body = `return (await ctx.fs.editText('large', { oldString: 'end', newString: 'END' })).after.slice(-8)`
    expect(await attempt(made, body, ['fs'])).toBe('line\nEND')
  })

  test("a process's streams carry megabytes both ways, and share the chat's temp folder", async () => {
    const made = await inProcess({ mode: 'workspace-write' })
    await made.chat.call('bash', { command: 'echo shared > $TMPDIR/note' })
    const body = `const cat = ctx.subprocess.spawn({ argv: ['cat'], stdio: { stdin: 'pipe', stdout: 'pipe' } })
      cat.stdin.end('x'.repeat(5e6))
      let bytes = 0
      for await (const chunk of cat.stdout) bytes += chunk.length
      return [bytes, await cat.done, (await ctx.bash.run({ command: 'cat - $TMPDIR/note', stdin: 'is ' })).stdout.text]`
    expect(await attempt(made, body, ['subprocess', 'bash'])).toEqual([
      5e6,
      { exitCode: 0, signal: null },
      'is shared\n',
    ])
  })

  test("a command's output is whole although a half blocked while it ended", async () => {
    const body = `const head = ctx.subprocess.spawn({ argv: ['head', '-c', '400000', '/dev/zero'], stdio: { stdout: { maxBytes: 1e6 } } })
      const stop = ctx.interval(() => { for (const until = Date.now() + 1100; Date.now() < until; ); }, 0)
      await head.done.finally(stop)
      return head.collected.stdout.readFrom(0).nextOffset`
    expect(await attempt(await inProcess(), body, ['subprocess', 'timer'])).toBe(400_000)
  })
})
