import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { createCatalog } from '@oda/error-catalog'
import type { PluginScope } from '@oda/types'
import { expect, onTestFinished, test } from 'vitest'
import { Bench, gate, never, tool } from '../src/conformance/bench.js'
import { describeMembers } from '@oda/util/internal'
import { createPluginRegistry, type PluginRegistryOptions } from '../src/index.js'

setFlagsFromString('--expose-gc')
const gc = runInNewContext('gc')

function setUp(options: Partial<PluginRegistryOptions> = {}) {
  const bench = new Bench(given => createPluginRegistry({ ...given, ...options }))
  onTestFinished(() => bench.close())
  return { bench, chat: bench.chat() }
}

const boom = () => Promise.reject(new Error('boom'))

test('an update whose earlier version cannot come back gives both reasons', async () => {
  const { chat } = setUp()
  let starts = 0
  const one = await chat.start({ apply: () => ++starts > 1 && Promise.reject(new Error('only once')) })
  await expect(chat.run(await chat.define({ body: boom }, one), 'update')).rejects.toThrow(
    'the update to "pkg-2" failed: boom\nThe earlier version "pkg-1" is still current, but could not be started again, so nothing is running: only once',
  )
  expect(chat.status(one)).toMatchObject({ state: 'failed', current: 'pkg-1' })
})

test('a failed update of a stopped plugin starts nothing', async () => {
  const { chat } = setUp()
  const one = await chat.start({})
  await chat.packages.stop(one.pluginId)
  await expect(chat.run(await chat.define({ body: boom }, one), 'update')).rejects.toThrow(
    'package "pkg-2" of plugin "test-1" failed to start: boom',
  )
  expect(chat.status(one)).toMatchObject({ state: 'failed', current: 'pkg-1' })
})

test('an update that its caller gives up brings the earlier version back', async () => {
  const { chat } = setUp()
  const caller = new AbortController()
  const one = await chat.start({ apply: scope => scope.registerTool(tool('one')) })
  const two = await chat.define(
    {
      apply: () => {
        caller.abort()
        return never()
      },
    },
    one,
  )
  await expect(chat.run(two, 'update', caller.signal)).rejects.toMatchObject({ code: 'UPDATE_ROLLED_BACK' })
  expect(await chat.call('one')).toBe('one')
})

test('a run that is aborted before its turn rejects at once and restarts nothing', async () => {
  const { chat } = setUp()
  const slow = gate()
  const ids = await chat.define({ apply: () => slow.opened })
  const first = chat.run(ids)
  await expect(chat.run(ids, 'run', AbortSignal.abort())).rejects.toMatchObject({ code: 'START_GIVEN_UP' })
  slow.open()
  await first
  await expect(chat.run(ids, 'update')).rejects.toMatchObject({ code: 'START_ALREADY_CURRENT' })
  expect(chat.status(ids).startId).toBe('start-1')
})

test('a half that is aborted in a cleanup ends as failed', async () => {
  const { chat } = setUp()
  const ids = await chat.start({ apply: scope => scope.defer(() => scope.fail(new Error('blocked'))) })
  await chat.packages.stop(ids.pluginId)
  expect([chat.status(ids).state, chat.errors(ids)]).toEqual(['failed', ['blocked']])
})

test('a provider that fails to start wakes nobody', async () => {
  const { chat } = setUp()
  let applies = 0
  const dependent = await chat.start({ inject: ['db'], apply: () => applies++ })
  const apply = async (scope: PluginScope) => {
    scope.provide('db', {})
    await new Promise(resolve => setImmediate(resolve))
    await boom()
  }
  await expect(chat.start({ apply })).rejects.toThrow('boom')
  expect([applies, chat.status(dependent).state]).toEqual([0, 'parked'])
})

test('packages that wake each other without end leave the event loop turning', async () => {
  const { chat } = setUp({ limits: { settleMs: 10 } })
  let rounds = 0
  await chat.start({
    apply(scope) {
      let withdraw = scope.provide('db', {})
      scope.on('again', () => {
        withdraw()
        withdraw = scope.provide('db', ++rounds)
      })
    },
  })
  const ids = await chat.define({ inject: ['db'], apply: scope => scope.emit('again') })
  const refused = expect(chat.run(ids)).rejects.toMatchObject({ code: 'START_GIVEN_UP' })
  await expect.poll(() => rounds).toBeGreaterThan(10)
  await chat.packages.stop(ids.pluginId)
  await refused
})

test("a handler's throw reaches its caller and is recorded on the package, which goes on running", async () => {
  const { chat } = setUp()
  const ids = await chat.start({ apply: scope => scope.handle('bad', boom) })
  await expect(chat.packages.callHandler(ids.pluginId, 'bad')).rejects.toThrow('boom')
  expect([chat.status(ids).state, chat.errors(ids)]).toEqual(['running', ['boom']])
})

test('a handler from the body answers while the package is parked', async () => {
  const { chat } = setUp()
  const ids = await chat.start({ inject: ['db'], body: scope => scope.handle('ping', async () => 'pong') })
  expect(await chat.packages.callHandler(ids.pluginId, 'ping')).toBe('pong')
})

test("a tool's signal follows its caller's, and a tool kept past the stop does not run", async () => {
  const { chat } = setUp()
  const seen: boolean[] = []
  const ids = await chat.start({
    apply: scope => scope.registerTool(tool('look', (_, { signal }) => seen.push(signal.aborted))),
  })
  await chat.call('look')
  await chat.call('look', AbortSignal.abort())
  const kept = new Map(chat.tools)
  await chat.packages.stop(ids.pluginId)
  for (const [name, old] of kept) chat.tools.set(name, old)
  await expect(chat.call('look')).rejects.toMatchObject({ code: 'PACKAGE_STOPPED' })
  expect(seen).toEqual([false, true])
})

test('a name that one package registers twice is not blamed on another', async () => {
  const { chat } = setUp()
  await expect(
    chat.start({ apply: scope => [1, 2].map(() => scope.registerTool(tool('same'))) }),
  ).rejects.toThrow('tool "same" is already registered by this same package.')
})

test('an old disposer does not withdraw a service that was provided again', () => {
  const { bench, chat } = setUp()
  const provider = { open: () => ({}) }
  const withdraw = bench.registry.provide('db', provider)
  withdraw()
  bench.registry.provide('db', provider)
  withdraw()
  expect(chat.packages.services().map(({ name }) => name)).toEqual(['db'])
})

test('a definition that is overtaken by close is refused', async () => {
  const { chat } = setUp()
  const refused = expect(chat.define({})).rejects.toThrow('this chat is closed.')
  await Promise.all([chat.packages.close(), refused])
  expect(chat.packages.list()).toEqual([])
})

test('the app log gets no control characters, and a flood is cut with one notice', async () => {
  const { chat } = setUp({ limits: { linesPerSecond: 2, textLength: 12 } })
  const lines = ['\x1b[2Jred', `${'a'.repeat(11)}😀`, 'three', 'four']
  const ids = await chat.start({ apply: scope => lines.map(line => scope.log('warn', line)) })
  expect(chat.appLog).toEqual([
    '[test-1] warn: \\x1b[2Jred',
    '[test-1] warn: aaaaaaaaaaa… (2 more characters)',
    '[test-1] warn: more than 2 lines in one second; the rest of that second is left out here. Inspect the package for the latest ones.',
  ])
  expect(chat.events.filter(event => event.type === 'package-logged')).toHaveLength(2)
  expect(chat.packages.inspect(ids.pluginId).log.at(-1)?.text).toBe('four')
})

test('a replaced catalog rewords refusals, and a bad limit is named', async () => {
  const { chat } = setUp({ catalog: createCatalog({ PLUGIN_UNKNOWN: { message: () => 'gone' } }) })
  await expect(chat.packages.stop('test-1')).rejects.toThrow(/^gone$/)
  expect(() => setUp({ limits: { cleanupMs: Number.NaN } })).toThrow(
    'limits.cleanupMs must be a whole number',
  )
})

test('members are described across realms, for functions, and for what resists being read', () => {
  const foreign = runInNewContext(
    'new (class extends class { base(a, ...b) {} } { n = 1; f = x => x; g({ a }) {} })()',
  )
  expect(describeMembers(foreign)).toBe('n: number\nf(x)\ng(…)\nbase(a, ...b)')
  expect(describeMembers(runInNewContext('Object.assign((a) => a, { "x-y": [] })'))).toBe(
    '(a) // the service is a function\n"x-y": array',
  )
  const { proxy, revoke } = Proxy.revocable({}, {})
  revoke()
  expect([proxy, 7].map(describeMembers)).toEqual([
    'The members of the service cannot be read.',
    'The service is a value of type number.',
  ])
})

test('nothing is retained of what was disposed of, or of a removed plugin', async () => {
  const { bench, chat } = setUp()
  bench.registry.provide('db', { open: () => ({}) })
  const watched: WeakRef<object>[] = []
  const watch = <T extends object>(value: T) => (watched.push(new WeakRef(value)), value)
  const retained = () => {
    gc()
    return watched.filter(ref => ref.deref()).length
  }
  const register = (scope: PluginScope) => [
    scope.defer(watch(() => {})),
    scope.on(
      'event',
      watch(() => {}),
    ),
    scope.handle(
      'method',
      watch(async () => null),
    ),
    scope.provide('service', watch({})),
    scope.registerTool(watch(tool('tool'))),
  ]
  await chat.start({ apply: scope => register(scope).forEach(dispose => dispose()) })
  await expect.poll(retained).toBe(0)
  const ids = await chat.start({ inject: ['db'], body: watch, apply: scope => register(watch(scope)) })
  expect(retained()).toBeGreaterThanOrEqual(5)
  await chat.packages.remove(ids.pluginId)
  await expect.poll(retained).toBe(0)
})
