import assert from 'node:assert/strict'
import type { Json } from '@oda/lossless-json'
import type { PluginScope } from '@oda/types'
import { benchCase, type Case, gate, never, tool } from './bench.js'

const notJson = new Date(0) as unknown as Json

export const callCases: Case[] = [
  benchCase('a handler takes and gives lossless JSON only, and missing arguments are null', async chat => {
    const { pluginId } = await chat.start({
      body: scope => scope.handle('echo', async args => ({ args })),
      apply: scope => scope.handle('date', async () => notJson),
    })
    const { packages } = chat
    assert.deepEqual(await packages.callHandler(pluginId, 'echo'), { args: null })
    assert.deepEqual(await packages.callHandler(pluginId, 'echo', [0]), { args: [0] })
    await assert.rejects(packages.callHandler(pluginId, 'echo', [notJson]), { code: 'HOST_CALL_NOT_JSON' })
    await assert.rejects(packages.callHandler(pluginId, 'date'), { code: 'HOST_CALL_NOT_JSON' })
    await assert.rejects(packages.callHandler(pluginId, 'toString'), /"echo", "date"/)
  }),

  benchCase("a repeated handler replaces the earlier one, and outlives that one's disposer", async chat => {
    const { pluginId } = await chat.start({
      apply(scope) {
        const dispose = scope.handle('which', async () => 'first')
        scope.handle('which', async () => 'second')
        dispose()
      },
    })
    assert.equal(await chat.packages.callHandler(pluginId, 'which'), 'second')
  }),

  benchCase('a call to an earlier start, or to a stopped or parked package, says so', async chat => {
    const { packages } = chat
    const ids = await chat.start({ apply: scope => scope.handle('ping', async () => 'pong') })
    const { startId } = chat.status(ids)
    assert.equal(await packages.callHandler(ids.pluginId, 'ping', null, startId), 'pong')
    await chat.run(ids)
    await assert.rejects(packages.callHandler(ids.pluginId, 'ping', null, startId), {
      code: 'HOST_CALL_STALE',
    })
    await packages.stop(ids.pluginId)
    await assert.rejects(packages.callHandler(ids.pluginId, 'ping'), /is not running: its state is "stopped"/)
    const parked = await chat.start({ inject: ['db'] })
    await assert.rejects(packages.callHandler(parked.pluginId, 'ping'), /is parked, waiting for "db"/)
  }),

  benchCase('calls in flight abort and reject before the cleanups have run', async chat => {
    const cleanup = gate()
    const called = gate<AbortSignal>()
    const { pluginId } = await chat.start({
      apply(scope) {
        scope.defer(() => cleanup.opened)
        scope.handle('wait', never)
        scope.registerTool(
          tool('wait', (_, { signal }) => {
            called.open(signal)
            return never()
          }),
        )
      },
    })
    const calls = [chat.call('wait'), chat.packages.callHandler(pluginId, 'wait')]
    const rejected = Promise.all(calls.map(call => assert.rejects(call, { code: 'PACKAGE_STOPPED' })))
    const signal = await called.opened
    const stopping = chat.packages.stop(pluginId)
    await rejected
    assert.deepEqual(
      [signal.aborted, chat.tools.size, chat.packages.inspect(pluginId).state],
      [true, 0, 'stopping'],
    )
    cleanup.open()
    await stopping
  }),

  benchCase(
    "events stay in a chat, and a listener's throw is recorded on its own package",
    async (chat, bench) => {
      const heard: unknown[] = []
      const throwing = await chat.start({
        apply(scope) {
          scope.on('note', () => assert.fail('thrown'))
          scope.on('note', () => Promise.reject(new Error('rejected')))
        },
      })
      const listening = await chat.start({ apply: scope => scope.on('note', (...args) => heard.push(args)) })
      await bench.chat().start({ apply: scope => scope.on('note', () => heard.push('other chat')) })
      const emitter = await chat.start({ apply: scope => scope.emit('note', 1, 2) })
      assert.deepEqual([chat.errors(throwing), chat.errors(emitter)], [['thrown', 'rejected'], []])
      await chat.packages.stop(listening.pluginId)
      await chat.run(emitter)
      assert.deepEqual(heard, [[1, 2]])
    },
  ),

  benchCase('every line in the app log names its plugin, and what is kept is bounded', async chat => {
    const applied = gate<PluginScope>()
    const ids = await chat.start({ apply: applied.open })
    const scope = await applied.opened
    scope.log('log', 'one\ntwo\r\nthree')
    assert.deepEqual(
      chat.appLog.map(line => line.includes(ids.pluginId)),
      [true, true, true],
    )
    for (let line = 1; line <= 20_000; line++) scope.log('log', `line ${line}`)
    for (let error = 1; error <= 5000; error++) scope.report(`error ${error}`)
    chat.packages.reportBrowserError(ids, { message: 'x'.repeat(1_000_000) })
    const { log, errors } = chat.packages.inspect(ids.pluginId)
    assert.deepEqual([log.at(-1)?.text, errors.at(-1)?.half], ['line 20000', 'browser'])
    assert.ok(JSON.stringify({ log, errors }).length < 200_000)
  }),
]
