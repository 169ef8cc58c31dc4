import assert from 'node:assert/strict'
import type { PluginScope } from '@oda/types'
import { benchCase, type Case, eventually, type FakeHalf, gate, never, tool } from './bench.js'

const offering = (name: string): FakeHalf => ({ apply: scope => scope.registerTool(tool(name)) })

const failing: FakeHalf = {
  apply(scope) {
    scope.registerTool(tool('broken'))
    scope.provide('broken', {})
    scope.handle('broken', async () => null)
    throw new Error('boom')
  },
}

export const startCases: Case[] = [
  benchCase('run restarts a running package, and update replaces it', async chat => {
    const steps: string[] = []
    const half = (name: string): FakeHalf => ({
      apply(scope) {
        steps.push(`up ${name}`)
        scope.registerTool(tool('same', () => name))
        scope.defer(() => steps.push(`down ${name}`))
      },
    })
    const one = await chat.start(half('one'))
    const { startId } = chat.status(one)
    assert.deepEqual(await chat.run(one), { state: 'running', tools: ['same'], handlers: [], waitingFor: [] })
    assert.notEqual(chat.status(one).startId, startId)
    const two = await chat.define(half('two'), one)
    await chat.run(two, 'update')
    assert.deepEqual(steps, ['up one', 'down one', 'up one', 'down one', 'up two'])
    assert.deepEqual([await chat.call('same'), chat.status(one).current], ['two', two.packageId])
  }),

  benchCase('a failed start leaves nothing registered, and does not become current', async chat => {
    const ids = await chat.define(failing)
    await assert.rejects(chat.run(ids), /boom/)
    const { state, current, handlers } = chat.status(ids)
    assert.deepEqual([state, current, handlers], ['failed', undefined, []])
    assert.deepEqual([chat.tools.size, chat.packages.services(), chat.errors(ids)], [0, [], ['boom']])
  }),

  benchCase('a failed update brings the earlier version back, and says so', async chat => {
    const one = await chat.start(offering('one'))
    const two = await chat.define(failing, one)
    await assert.rejects(chat.run(two, 'update'), { code: 'UPDATE_ROLLED_BACK', message: /boom/ })
    const { state, current } = chat.status(one)
    assert.deepEqual([state, current, [...chat.tools.keys()]], ['running', one.packageId, ['one']])
  }),

  benchCase('a taken name says whom to stop, or to pick another', async (chat, bench) => {
    const providing: FakeHalf = { apply: scope => scope.provide('store', {}) }
    for (const half of [offering('shared'), providing]) {
      const holder = await chat.start(half)
      const later = await chat.define(half)
      const advice =
        'stop the earlier package through its runner or the plugins panel before running the new version'
      await assert.rejects(chat.run(later), { message: new RegExp(`"${holder.pluginId}"; ${advice}`) })
      await chat.packages.stop(holder.pluginId)
      assert.equal((await chat.run(later)).state, 'running')
    }
    chat.tools.set('bash', tool('bash'))
    await assert.rejects(chat.start(offering('bash')), /pick another name/)
    await assert.rejects(bench.chat({ store: { open: () => ({}) } }).start(providing), /pick another name/)
  }),

  benchCase('cleanups run in reverse, one at a time, past errors, and can add nothing', async chat => {
    const steps: unknown[] = []
    const ids = await chat.start({
      body: scope => scope.defer(() => steps.push('body')),
      apply(scope) {
        scope.defer(() => scope.registerTool(tool('late')))
        scope.defer(() => Promise.reject(new Error('rejected')))
        scope.defer(async () => {
          await new Promise(resolve => setImmediate(resolve))
          steps.push('slow')
        })
        scope.defer(() => steps.push({ aborted: scope.signal.aborted, tools: chat.tools.size }))
        const early = scope.defer(() => steps.push('early'))
        scope.registerTool(tool('one'))
        early()
        early()
      },
    })
    await chat.packages.stop(ids.pluginId)
    assert.deepEqual(steps, ['early', { aborted: true, tools: 0 }, 'slow', 'body'])
    assert.match(chat.errors(ids).join('|'), /^rejected\|cannot add a tool/)
    assert.deepEqual([chat.status(ids).state, chat.tools.size], ['stopped', 0])
  }),

  benchCase('a cleanup that never settles is recorded, and the rest still run', async chat => {
    const steps: string[] = []
    const ids = await chat.start({
      apply: scope => [scope.defer(() => steps.push('ran')), scope.defer(never, 'flush')],
    })
    await chat.packages.stop(ids.pluginId)
    assert.deepEqual(steps, ['ran'])
    assert.match(chat.errors(ids).join(), /"flush" did not finish/)
  }),

  benchCase('stop, remove, close and the signal each end a start that waits for ever', async (_, bench) => {
    for (const part of ['body', 'apply']) {
      for (const how of ['stop', 'remove', 'close', 'signal'] as const) {
        const chat = bench.chat()
        const reached = gate<AbortSignal>()
        const hang = (scope: PluginScope): Promise<never> => {
          reached.open(scope.signal)
          return never()
        }
        const ids = await chat.define({ [part]: hang })
        const caller = new AbortController()
        const refused = assert.rejects(chat.run(ids, 'run', caller.signal), { code: 'START_GIVEN_UP' })
        const signal = await reached.opened
        if (how === 'signal') caller.abort()
        else await chat.packages[how](ids.pluginId)
        await refused
        const left = { stop: ['stopped'], signal: ['failed'], remove: [], close: [] }[how]
        assert.deepEqual([signal.aborted, chat.packages.list().map(({ state }) => state)], [true, left])
      }
    }
  }),

  benchCase('a half that was aborted is stopped and marked failed, and can be run again', async chat => {
    const scopes: PluginScope[] = []
    const ids = await chat.start({ apply: scope => [scopes.push(scope), scope.registerTool(tool('one'))] })
    scopes[0]?.fail(new Error('blocked'))
    assert.equal(chat.tools.size, 0)
    await eventually(() => chat.status(ids).state === 'failed')
    assert.deepEqual(chat.errors(ids), ['blocked'])
    await chat.run(ids)
    scopes[0]?.fail(new Error('from the earlier start'))
    assert.deepEqual([chat.status(ids).state, await chat.call('one')], ['running', 'one'])
  }),

  benchCase('overlapping operations take effect in the order of their calls', async chat => {
    const one = await chat.define(offering('one'))
    const two = await chat.define(offering('two'), one)
    await Promise.all([chat.run(one), chat.packages.stop(one.pluginId), chat.run(two, 'update')])
    assert.deepEqual([...chat.tools.keys()], ['two'])
    await Promise.all([
      chat.packages.remove(one.pluginId),
      assert.rejects(chat.run(two), { code: 'PLUGIN_UNKNOWN' }),
    ])
    assert.equal(chat.tools.size, 0)
  }),

  benchCase('every change of status is announced, and the removal last', async chat => {
    const applied = gate<PluginScope>()
    const ids = await chat.start({ apply: applied.open })
    const heard = (): string[] =>
      chat.events.map(event =>
        event.type === 'package-changed' ? [event.status.state, ...event.status.tools].join(' ') : event.type,
      )
    const scope = await applied.opened
    scope.registerTool(tool('later'))
    await eventually(() => heard().includes('running later'))
    await chat.packages.remove(ids.pluginId)
    scope.log('log', 'from beyond')
    const states = ['defined', 'starting', 'running', 'running later', 'stopping', 'stopped']
    assert.deepEqual(heard(), [...states, 'package-removed'])
  }),

  benchCase('a half is told which package it is, and in which chat', async chat => {
    const seen: unknown[] = []
    const note: FakeHalf['body'] = ({ pluginId, packageId, chat: { id, workspace } }) =>
      seen.push({ pluginId, packageId, id, workspace })
    const ids = await chat.start({ body: note, apply: note })
    assert.deepEqual(seen, Array(2).fill({ ...ids, id: 'chat-1', workspace: '/workspace' }))
  }),

  benchCase(
    "closing waits for the cleanups of its own chat's packages, and leaves other chats running",
    async (chat, bench) => {
      const steps: string[] = []
      const half = (name: string): FakeHalf => ({
        apply(scope) {
          scope.registerTool(tool(name))
          scope.defer(() => new Promise(resolve => setImmediate(() => resolve(steps.push(name)))))
        },
      })
      const other = bench.chat()
      await chat.start(half('mine'))
      await other.start(half('theirs'))
      await chat.packages.close()
      assert.deepEqual([steps, chat.tools.size, other.tools.size], [['mine'], 0, 1])
    },
  ),
]
