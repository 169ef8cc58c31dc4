import assert from 'node:assert/strict'
import type { PackageCall, PluginScope } from '@oda/types'
import { benchCase, type Case, eventually, never, tool } from './bench.js'

export const chatToolCases: Case[] = [
  benchCase("a scope's call names its plugin and the outer call, and ends with either", async chat => {
    const calls: PackageCall[] = []
    chat.answerCall = (name, call) => (calls.push(call), name === 'hang' ? never() : Promise.resolve(name))
    let scope: PluginScope | undefined
    const ids = await chat.start({
      async apply(applied) {
        scope = applied
        assert.equal(await applied.callTool?.('quick', {}), 'quick')
        applied.registerTool(tool('outer', (_args, from) => applied.callTool?.('hang', {}, { from })))
      },
    })
    const controller = new AbortController()
    const outer = assert.rejects(chat.call('outer', controller.signal))
    const alone = assert.rejects(async () => scope?.callTool?.('hang', {}))
    await eventually(() => calls.length === 3)
    controller.abort()
    assert.deepEqual(
      calls.map(call => [call.pluginId, call.isStarting === true, call.from?.callId, call.signal.aborted]),
      [
        [ids.pluginId, true, undefined, false],
        [ids.pluginId, false, 'call-1', true],
        [ids.pluginId, false, undefined, false],
      ],
    )
    await chat.packages.stop(ids.pluginId)
    await Promise.all([outer, alone, assert.rejects(async () => scope?.callTool?.('quick', {}))])
    assert.deepEqual([calls.length, calls[2]?.signal.aborted], [3, true])
  }),

  benchCase("a change in the chat's tools is followed by the event tools/change", async chat => {
    let heard = 0
    await chat.start({ apply: scope => scope.on('tools/change', () => heard++) })
    for (const watcher of chat.toolWatchers) watcher()
    await eventually(() => heard === 1)
    await chat.packages.close()
    assert.equal(chat.toolWatchers.size, 0)
  }),
]
