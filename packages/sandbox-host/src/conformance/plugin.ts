import assert from 'node:assert/strict'
import { type Case, refuses, staged, until } from './stage.js'

export const pluginCases: Case[] = [
  staged('a half must return a plugin', async stage => {
    await refuses(stage.start(''), 'the Host half returned `undefined` — did you forget `return`?')
    for (const value of ['null', '3', '{}', '{ apply: 1 }']) {
      await refuses(
        stage.start(`return ${value}`),
        'the Host half must return a Plugin function or an object with apply(ctx)',
      )
    }
    await refuses(stage.start('return { inject: "fs", apply() {} }'), 'inject must be an array')
  }),
  staged('a plugin is a function or an object, and never waits for tools', async stage => {
    const { plugin } = await stage.start('function p() { return 1 }; p.inject = ["tools", "timer"]; return p')
    assert.deepEqual(plugin.inject, ['timer'])
    await stage.start('return { name: "mine", apply() { console.log(this.name) } }')
    assert.deepEqual(stage.logs, ['mine'])
  }),
  staged('ctx is read-only', async stage => {
    await refuses(stage.apply('ctx.cache = 1'), 'sandbox ctx is read-only; cannot assign "cache"')
    await refuses(
      stage.apply('Object.defineProperty(ctx, "on", {})'),
      'sandbox ctx is read-only; cannot assign "on"',
    )
    await refuses(stage.apply('delete ctx.on'), 'sandbox ctx is read-only')
  }),
  staged('a service must be declared, unless it is looked up or provided by the plugin', async stage => {
    for (const use of ['ctx.timer', 'ctx.timeout(1)']) {
      await refuses(
        stage.start(`return ctx => ${use}`),
        `service "timer" is not injected. Declare it: inject: ['timer', …] on your plugin.`,
      )
    }
    await stage.start(`return async ctx => {
      const own = { n: 1 }
      ctx.provide('own', own)
      console.log(typeof ctx.get('timer').timeout, ctx.get('away'), ctx.own === own, await ctx === ctx)
      console.debug(ctx, JSON.stringify(ctx), String(ctx))
    }`)
    assert.equal(stage.logs[0], 'function undefined true true')
  }),
  staged('cleanups of every form run in reverse, one at a time', async stage => {
    const { half } = await stage.apply(`
      const say = n => async () => { await ctx.timeout(1); console.log(n) }
      ctx.effect(() => say(1))
      ctx.effect(async () => say(2), 'label')
      ctx.effect(function* () { yield say(3); yield say(4) })
      ctx.effect(async function* () { yield say(5); yield say(6); console.log('set up') })
      const dispose = ctx.effect(() => () => console.log('early'))
      dispose(); dispose()
      return say(7)`)
    await until(() => stage.logs.includes('set up'))
    await half.stop()
    assert.deepEqual(stage.logs, ['early', 'set up', '7', '6', '5', '4', '3', '2', '1'])
  }),
  staged(
    'events reach other packages, and a listener that throws is its own package’s error',
    async stage => {
      await stage.apply(
        'ctx.once("e", x => console.log(x.list instanceof Array)); ctx.on("e", () => { throw 7 })',
        'a',
      )
      await stage.apply('ctx.emit("e", { list: [] }); ctx.emit("e", {})', 'b')
      assert.deepEqual([stage.logs, stage.reports], [['true'], ['a: 7', 'a: 7']])
    },
  ),
  staged('a handler is checked, and takes and gives JSON', async stage => {
    await refuses(
      stage.start('harness.handle("", () => 1)'),
      'harness.handle(method, fn) needs a non-empty string method name',
    )
    await refuses(
      stage.start('harness.handle("m")'),
      'harness.handle("m") needs a handler function as its second argument',
    )
    await stage.apply('harness.handle("m", x => [x, x instanceof Object]); harness.handle("none", () => {})')
    assert.deepEqual(await stage.handle('m', { a: 1 }), [{ a: 1 }, true])
    assert.deepEqual(await stage.handle('m'), [null, false])
    await refuses(stage.handle('none'), 'must be lossless JSON data')
  }),
  staged(
    'parking removes the handlers of apply, keeps those of the body, and apply can run again',
    async stage => {
      const { plugin, half, applied } = await stage.start(
        'let n = 0; harness.handle("body", () => n); return () => { harness.handle("applied", () => n); n++ }',
      )
      await applied.stop()
      assert.deepEqual([...stage.handlers.keys()], ['body'])
      await plugin.apply(half.child())
      assert.equal(await stage.handle('applied'), 2)
    },
  ),
  staged('after a stop, calls in flight reject and the half does not resume', async stage => {
    let resume: (() => void) | undefined
    stage.services.set('later', { wait: () => new Promise<void>(done => (resume = done)) })
    await stage.apply('', 'other')
    const { half } = await stage.apply(
      `harness.handle('m', async () => { await ctx.later.wait(); console.log('resumed') })`,
    )
    const refused = refuses(stage.handle('m'), 'stopped')
    await until(() => resume !== undefined)
    await half.stop()
    await refused
    resume?.()
    await stage.run('await ctx.timeout(1); return null')
    assert.deepEqual(stage.logs, [])
  }),
]
