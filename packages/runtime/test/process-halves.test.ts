import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createCatalog } from '@oda/error-catalog'
import { createProcessSandboxHost } from '@oda/half-process'
import { describe, expect, onTestFinished, test } from 'vitest'
import { createOda } from '../src/index.js'
import { attempt, halvesOf, inProcess, isAlive } from './in-process.js'
import { untilAborted } from './support.js'
import { definition, plugin, toolOf, withPackages } from './with-packages.js'

const RUN_AGAIN = 'All of its packages have failed, and each can be started again with package_run.'

describe('the process', () => {
  test('is one for each chat that has a running package, and goes with the last of them', async () => {
    const { oda, chat, start } = await inProcess()
    await chat.call('package_define', definition(plugin('')))
    expect(halvesOf()).toEqual([])
    const [first, second] = [await start(plugin('')), await start(plugin(''))]
    const [own] = halvesOf()
    const other = oda.chat()
    const { value: ids } = await other.call('package_define', definition(plugin('')))
    await other.call('package_run', { ...ids, mode: 'run' })
    expect(halvesOf()).toHaveLength(2)
    await other.close()
    await chat.call('package_stop', { pluginId: first.pluginId })
    expect(halvesOf()).toEqual([own])
    await chat.call('package_stop', { pluginId: second.pluginId })
    expect(halvesOf()).toEqual([])
  })

  test.each([
    ['the heap', 'for (const kept = []; ; ) kept.push(new Array(100_000).fill(0.5))'],
    ['buffers', 'for (const kept = []; ; ) kept.push(new Uint8Array(1e7).fill(1))'],
    ['one buffer', 'new Uint8Array(2 ** 30).fill(1); await new Promise(() => {})'],
    ['steps', 'for (const kept = []; ; await ctx.timeout(1)) kept.push(new Uint8Array(4e6).fill(1))'],
  ])('is ended when a half fills %s, which is named, and its packages can run again', async (_, fill) => {
    const { chat, start, state } = await inProcess({ limits: { halvesMiB: 200, syncMs: 60_000 } })
    const waiting = await start(
      plugin(`ctx.interval(() => {}, 1); ${toolOf('wait', '() => new Promise(() => {})')}`, ['timer']),
    )
    const greedy = await start(plugin(toolOf('fill', `async () => { ${fill} }`), ['timer']))
    const cause = `the process that runs this chat's host halves ran out of memory (limits.halvesMiB is 200), and "${greedy.pluginId}" had taken most of it. ${RUN_AGAIN}`
    for (const { text } of await Promise.all([chat.call('wait'), chat.call('fill')]))
      expect(text).toContain(cause)
    await expect.poll(state).toEqual(['failed', 'failed'])
    const { pluginId, packageId } = waiting
    expect(chat.controls.packages.inspect(pluginId).errors).toMatchObject([{ message: cause }])
    expect((await chat.call('package_run', { pluginId, packageId, mode: 'run' })).value.tools).toEqual([
      'wait',
    ])
  })

  test('is not ended for garbage alone', async () => {
    const made = await inProcess({ limits: { halvesMiB: 200, syncMs: 60_000 } })
    const body =
      'let sum = 0; for (let n = 0; n < 1000; n++) sum += new Array(100_000).fill(1)[n]; return sum'
    expect(await attempt(made, body)).toBe(1000)
  })

  test('that is killed fails its packages, ends their processes, and leaves other chats alone', async () => {
    const { oda, chat, start, state } = await inProcess()
    await start(
      plugin(toolOf('sleeper', `() => ctx.subprocess.spawn({ argv: ['sleep', '60'] }).pid`), ['subprocess']),
    )
    const [own] = halvesOf()
    const other = oda.chat()
    const { value: ids } = await other.call('package_define', definition(plugin(toolOf('one', '() => 1'))))
    await other.call('package_run', { ...ids, mode: 'run' })
    const { value: sleeper } = await chat.call('sleeper')
    process.kill(own, 'SIGKILL')
    await expect.poll(state).toEqual(['failed'])
    expect((await chat.call('package_inspect', { pluginId: 'test-1' })).text).toContain(
      `the process that runs this chat's host halves ended: it was killed by SIGKILL. ${RUN_AGAIN}`,
    )
    expect(isAlive(sleeper)).toBe(false)
    expect((await other.call('one')).value).toBe(1)
  })

  test('blocks no other chat while its half loops', async () => {
    const { oda, chat, start, log } = await inProcess({ limits: { syncMs: 600_000 } })
    await start(plugin(toolOf('spin', `() => { console.log('spinning'); for (;;); }`)))
    const [own] = halvesOf()
    const spinning = chat.call('spin')
    await expect.poll(() => log).toEqual(['[test-1] spinning'])
    const other = oda.chat()
    const { value: ids } = await other.call('package_define', definition(plugin(toolOf('one', '() => 1'))))
    await other.call('package_run', { ...ids, mode: 'run' })
    expect((await other.call('one')).value).toBe(1)
    await chat.close()
    expect([(await spinning).isError, isAlive(own)]).toEqual([true, false])
  })

  test.each([
    ['is killed while a half loops', 'for (;;);', host => host.kill('SIGKILL')],
    ['has nothing left to do', '', host => host.stdin.end()],
  ])('goes with a host that %s', async (_, loop, end) => {
    const half = plugin(`ctx.interval(() => { console.log('going'); ${loop} }, 5)`, ['timer'])
    const script = `import { createOda } from '@oda/runtime'
      process.stdin.resume()
      const oda = await createOda({ halves: 'process', limits: { syncMs: 600_000, spares: 0 }, log: console.log })
      const { packages } = oda.chat({ toolMode: 'direct' }).controls
      await packages.run({ ...(await packages.define(${JSON.stringify(definition(half))})), mode: 'run' })`
    const host = spawn(process.execPath, ['--input-type=module', '-e', script], { cwd: import.meta.dirname })
    onTestFinished(() => void host.kill('SIGKILL'))
    await once(host.stdout, 'data')
    const [child] = halvesOf(host.pid)
    expect(isAlive(child)).toBe(true)
    end(host)
    await once(host, 'exit')
    await expect.poll(() => isAlive(child)).toBe(false)
  })

  test('a tool that went with its package between two calls is explained', async () => {
    const { chat, start, run, state } = await inProcess()
    const ids = await start(plugin(toolOf('good', '() => 1')))
    process.kill(halvesOf()[0], 'SIGKILL')
    await expect.poll(state).toEqual(['failed'])
    const hint = `"good" was a tool of "test-1", which has failed and can be started again with package_run. The cause: the process that runs this chat's host halves ended: it was killed by SIGKILL.`
    for (const result of [await chat.call('good'), await run('await tools.good({})')])
      expect(result.text).toContain(hint)
    expect((await chat.call('other')).text).not.toContain('test-1')
    await chat.call('package_remove', { pluginId: ids.pluginId })
    expect((await chat.call('good')).text).not.toContain('test-1')
  })
})

describe('what the host holds for a half is bounded:', () => {
  test('a result', async () => {
    const made = await inProcess()
    for (const value of [`'x'.repeat(33 * 1024 * 1024)`, 'Array.from({ length: 500_000 }, () => [])'])
      expect(await attempt(made, `return ${value}`)).toBe(
        'Error: a value is too large to pass between a host half and its host: the limit is 32 MiB of JSON, and less for a value of very many small parts. Pass a part of it, or write it to a file and pass the path.',
      )
  })

  test('listeners and their names, unless they are disposed of', async () => {
    const made = await inProcess({ limits: { syncMs: 60_000 } })
    expect(await attempt(made, `for (;;) ctx.on('e', () => {})`)).toContain(
      "this chat's packages may have at most 10000 tools, handlers, listeners, services and cleanups at one time.",
    )
    expect(await attempt(made, `for (;;) ctx.on('e'.repeat(1e6), () => {})`)).toContain(
      'at most 4 MiB of names, descriptions and schemas',
    )
    const churn = `for (let n = 0; n < 20; n++) { ctx.on('e'.repeat(1e6), () => {})(); harness.handle('h'.repeat(1e6), () => 1) }`
    expect(await attempt(made, `${churn}; return 1`)).toBe(1)
  })

  test('the arguments of calls under way are bounded together, and so is one tool', async () => {
    const wait = { name: 'wait', description: 'Waits.', execute: (_args, { signal }) => untilAborted(signal) }
    const made = await inProcess({ tools: [wait] })
    const calls = `const text = 'x'.repeat(5e6)
      return Promise.race(Array.from({ length: 16 }, () => ctx.tools.call('wait', { text }).catch(error => error.message)))`
    expect(await attempt(made, calls)).toBe(
      "this chat's packages may have at most 64 MiB of arguments and results on their way at one time. End those that are no longer needed.",
    )
    const large = toolOf('large', '() => 1', "{ a: { type: 'string', description: 'x'.repeat(300_000) } }")
    expect(await attempt(made, large)).toContain(
      'the description and schemas of tool "large" are too large: the limit is 256 KiB together.',
    )
  })
})

describe("an app's service", () => {
  class Store {
    #rows = []
    limit = 3
    settings = { tags: ['a'] }
    events = new EventTarget()
    users = { count: () => this.#rows.length }
    add(row) {
      this.#rows.push(row)
    }
    async all() {
      return this.#rows
    }
    since() {
      return { at: new Date() }
    }
  }
  async function withStore() {
    const made = await inProcess()
    made.oda.provide('store', new Store())
    return body => attempt(made, `const { store } = ctx; ${body}`, ['store'])
  }

  test('has asynchronous methods on plain data, and copies of its plain members', async () => {
    const use = await withStore()
    expect(
      await use(`const added = store.add({ n: 1, unset: undefined })
        return [added instanceof Promise, typeof await added, await store.all(), await store.users.count(),
          store.limit, store.settings, Object.keys(store), 'add' in store, typeof store.missing]`),
    ).toEqual([
      true,
      'undefined',
      [{ n: 1 }],
      1,
      3,
      { tags: ['a'] },
      ['limit', 'settings', 'events', 'users'],
      true,
      'undefined',
    ])
    expect(
      await use('return (await Promise.all(Array.from({ length: 500 }, () => store.users.count()))).length'),
    ).toBe(500)
  })

  test.each([
    ['store.add(() => {})', 'argument 1 of store.add', 'found a function'],
    ['await store.since()', 'the result of store.since', 'at at, found a Date'],
    ['store.events', 'store.events', 'found an instance of EventTarget'],
    ['store.limit = 4', 'a change to store', 'the half has only a copy'],
    ['store.settings.tags.push("b")', 'a change to store.settings', 'the half has only a copy'],
  ])('refuses %s', async (body, subject, problem) => {
    const text = await (await withStore())(body)
    expect(text).toContain(
      `Error: ${subject} cannot cross between the app and the process of a host half: ${problem}`,
    )
    expect(text).toContain("For live objects and callbacks, the app must use halves: 'host'.")
  })
})

describe('beside replaced layers', () => {
  test("a half reads a replaced catalog's words", async () => {
    const catalog = createCatalog({ FS_NOT_FOUND: { message: ({ path }) => `${path} est introuvable` } })
    const body = `return ctx.fs.readText('a.txt').catch(error => [error.code, error.message])`
    expect(await attempt(await inProcess({ layers: { catalog } }), body, ['fs'])).toEqual([
      'FS_NOT_FOUND',
      'a.txt est introuvable',
    ])
  })

  test('the option is refused where it would have no effect, and the layer can be given instead', async () => {
    const layers = { sandboxHost: createProcessSandboxHost() }
    await expect(createOda({ halves: 'process', layers })).rejects.toThrow(
      "halves: 'process' has no effect beside layers.sandboxHost",
    )
    const body = 'return new Promise(resolve => ctx.timeout(() => resolve(1), 1))'
    expect(await attempt(await withPackages({ layers }), body, ['timer'])).toBe(1)
  })
})
