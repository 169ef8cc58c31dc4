import assert from 'node:assert/strict'
import type { Scope } from '@oda/types'
import { benchCase, type Case, eventually, type FakeHalf, gate, never, tool } from './bench.js'

/** Notes in `steps` when it applies, with what it was given, and when its slow cleanup has run. */
function link(steps: string[], name: string, needs: string[], value = name): FakeHalf {
  return {
    inject: needs,
    apply(scope) {
      steps.push(['up', name, ...needs.map(need => String(scope.service(need)))].join(' '))
      scope.provide(name, value)
      scope.defer(async () => {
        await new Promise(resolve => setImmediate(resolve))
        steps.push(['down', name, ...needs.map(need => String(scope.service(need)))].join(' '))
      })
    },
  }
}

export const serviceCases: Case[] = [
  benchCase(
    'a package parks while a service is away, and becomes current all the same',
    async (chat, bench) => {
      const ids = await chat.define({ inject: ['db'], apply: scope => scope.registerTool(tool('query')) })
      assert.deepEqual(await chat.run(ids), { state: 'parked', tools: [], handlers: [], waitingFor: ['db'] })
      assert.equal(chat.status(ids).current, ids.packageId)
      for (let round = 0; round < 2; round++) {
        const withdraw = bench.registry.provide('db', { open: () => ({}) })
        assert.throws(() => bench.registry.provide('db', { open: () => ({}) }), {
          code: 'PROVIDED_NAME_TAKEN',
        })
        await eventually(() => chat.status(ids).state === 'running')
        assert.equal(await chat.call('query'), 'query')
        withdraw()
        assert.equal(chat.tools.size, 0)
        await eventually(() => chat.status(ids).state === 'parked')
      }
    },
  ),

  benchCase(
    'a shared service reaches a chat that opens later, unless that chat has its own',
    async (_, bench) => {
      const seen: unknown[] = []
      bench.registry.provide('db', { open: () => 'shared' })
      const half: FakeHalf = { inject: ['db'], apply: scope => seen.push(scope.service('db')) }
      await bench.chat().start(half)
      await bench.chat({ db: { open: () => 'own' } }).start(half)
      assert.deepEqual(seen, ['shared', 'own'])
    },
  ),

  benchCase('a chain wakes in order, and unwinds before its provider', async chat => {
    const steps: string[] = []
    const last = await chat.start(link(steps, 'c', ['b']))
    await chat.start(link(steps, 'b', ['a']))
    const first = await chat.start(link(steps, 'a', []))
    assert.deepEqual(steps.splice(0), ['up a', 'up b a', 'up c b'])
    await chat.run(await chat.define(link(steps, 'a', [], 'a2'), first), 'update')
    assert.deepEqual(steps.splice(0), ['down c b', 'down b a', 'down a', 'up a', 'up b a2', 'up c b'])
    await chat.packages.stop(first.pluginId)
    assert.deepEqual(steps, ['down c b', 'down b a2', 'down a'])
    assert.deepEqual([chat.status(last).state, chat.status(last).waitingFor], ['parked', ['b']])
  }),

  benchCase('packages that need each other both park', async chat => {
    const steps: string[] = []
    await chat.start(link(steps, 'a', ['b']))
    await chat.start(link(steps, 'b', ['a']))
    assert.deepEqual([steps, chat.packages.list().map(({ state }) => state)], [[], ['parked', 'parked']])
  }),

  benchCase("a package's service is seen in its own chat only", async (chat, bench) => {
    const { pluginId } = await chat.start(link([], 'store', []))
    const other = bench.chat()
    assert.equal(other.status(await other.start({ inject: ['store'] })).state, 'parked')
    assert.deepEqual([chat.packages.services()[0]?.pluginId, other.packages.services()], [pluginId, []])
  }),

  benchCase(
    'a service is ready before apply, and opened once for each scope, on first use',
    async (_, bench) => {
      const steps: unknown[] = []
      const ready = async (): Promise<void> => {
        await new Promise(resolve => setImmediate(resolve))
        steps.push('ready')
      }
      const open = (scope: Scope): object => {
        steps.push('open')
        scope.defer(() => steps.push('closed'))
        return {}
      }
      const chat = bench.chat({ used: { ready, open }, unused: { open } })
      const ids = await chat.start({
        inject: ['unused'],
        apply(scope) {
          steps.push('apply')
          const first = scope.service('used')
          steps.push(first === scope.service('used'), scope.service('constructor'))
        },
      })
      await chat.packages.stop(ids.pluginId)
      assert.deepEqual(steps, ['ready', 'apply', 'open', true, undefined, 'closed'])
    },
  ),

  benchCase('an apply that fails on waking fails its own package only', async chat => {
    const dependent = await chat.start({
      inject: ['a'],
      apply: scope => Promise.reject(new Error('boom', { cause: scope.registerTool(tool('half')) })),
    })
    const provider = await chat.start(link([], 'a', []))
    assert.deepEqual([chat.status(provider).state, chat.status(dependent).state], ['running', 'failed'])
    assert.deepEqual([chat.tools.size, chat.errors(dependent)], [0, ['boom']])
  }),

  benchCase(
    'an apply that waits for ever on waking holds up neither its provider nor its update',
    async chat => {
      const dependent = await chat.start({ inject: ['a'], apply: never })
      await chat.start(link([], 'a', []))
      const receipt = await chat.run(await chat.define({ inject: ['a'] }, dependent), 'update')
      assert.equal(receipt.state, 'running')
    },
  ),

  benchCase('a service that leaves in the middle of apply parks the start', async (chat, bench) => {
    const withdraw = bench.registry.provide('db', { open: () => ({}) })
    const reached = gate()
    const running = chat.run(
      await chat.define({
        inject: ['db'],
        apply: () => {
          reached.open()
          return never()
        },
      }),
    )
    await reached.opened
    withdraw()
    assert.equal((await running).state, 'parked')
  }),

  benchCase('a name that is nearly right gets a hint', async (_, bench) => {
    const chat = bench.chat({ timer: { open: () => ({}) } })
    const { hints } = await chat.run(await chat.define({ inject: ['timers', 'database'] }))
    assert.deepEqual(hints, ['nobody provides the service "timers". Did you mean "timer"?'])
  }),

  benchCase('a service with no docs is described by its members, and no getter runs', async (chat, bench) => {
    let reads = 0
    class Store {
      size = 0
      get secret(): number {
        return ++reads
      }
      lookUp(key: string): string {
        return key
      }
    }
    bench.registry.provide('store', { open: () => new Store() })
    bench.registry.provide('told', { description: 'One line.', docs: 'ping(): void', open: () => ({}) })
    const [store, told] = chat.packages.services()
    for (const member of [/size/, /secret/, /lookUp\(/]) assert.match(store?.docs ?? '', member)
    assert.deepEqual([reads, told], [0, { name: 'told', description: 'One line.', docs: 'ping(): void' }])
  }),
]
