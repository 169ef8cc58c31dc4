import assert from 'node:assert/strict'
import { type Case, execute, refuses, type Stage, staged, until } from './stage.js'

const SYNC_MS = 300
const LOOP = 'for (;;);'

const BLOCKS: Record<string, (stage: Stage) => Promise<unknown>> = {
  'in its body': stage => stage.start(LOOP),
  'in apply': stage => stage.apply(LOOP),
  'after an await': stage => stage.run(`await ctx.timeout(1); ${LOOP}`),
  'in a chain of microtasks': stage => stage.run('for (;;) await null'),
  'in a regular expression': stage => stage.run('/(a+)+$/.test("a".repeat(64) + "!")'),
  'in execute': async stage => execute(await stage.define(`execute() { ${LOOP} }`)),
  'in a getter of its plugin': stage => stage.start(`return { get apply() { ${LOOP} } }`),
  'in a getter of what it throws': stage => stage.run(`throw { get message() { ${LOOP} } }`),
  'in a proxy that it returns': stage => stage.run(`return [new Proxy({}, { ownKeys() { ${LOOP} } })]`),
  'in a thenable': stage => stage.run(`return { then() { ${LOOP} } }`),
  'beside a call in flight': stage =>
    stage.run(`ctx.timeout(1).then(() => { ${LOOP} }); await new Promise(() => {})`),
}

export const boundCases: Case[] = [
  ...Object.entries(BLOCKS).map(([where, block]) =>
    staged(
      `a half that blocks ${where} is aborted`,
      async stage => {
        await refuses(block(stage), 'aborted')
        assert.equal(stage.failures.length, 1)
      },
      SYNC_MS,
    ),
  ),
  staged(
    'a cleanup that blocks does not keep the others from running',
    async stage => {
      const { half } = await stage.apply(
        `ctx.effect(() => () => console.log('ran')); return () => { ${LOOP} }`,
      )
      await half.stop()
      assert.deepEqual(stage.logs, ['ran'])
    },
    SYNC_MS,
  ),
  staged(
    'waiting is not cut off',
    async stage => {
      assert.equal(await stage.run(`await ctx.timeout(${SYNC_MS * 2}); return 'done'`), 'done')
    },
    SYNC_MS,
  ),
  staged('a tight loop of awaits lets the host’s timers run', async stage => {
    let turned = false
    stage.services.set('s', {
      begin: () => void setTimeout(() => (turned = true), 20),
      turned: async () => turned,
    })
    assert.equal(await stage.run('ctx.s.begin(); while (!(await ctx.s.turned())); return 1'), 1)
  }),
  staged(
    'a half that blocks in its service is aborted, and its caller goes on',
    async stage => {
      await stage.apply(`ctx.provide('slow', { run() { ${LOOP} } })`, 'callee')
      assert.equal(await stage.run('try { ctx.slow.run() } catch { return "caught" }', 'caller'), 'caught')
      assert.deepEqual(
        stage.failures.map(line => line.split(':')[0]),
        ['callee'],
      )
    },
    2000,
  ),
  staged('what a listener of a signal throws is recorded on the package', async stage => {
    await stage.apply(`const controller = new AbortController()
      controller.signal.addEventListener('abort', () => { throw new Error('sync') })
      controller.signal.addEventListener('abort', async () => { throw new Error('async') })
      controller.abort()`)
    await until(() => stage.reports.length >= 2)
    assert.deepEqual(stage.reports.toSorted(), ['demo: async', 'demo: sync'])
  }),
  staged('unhandled rejections are recorded on the package', async stage => {
    stage.services.set('s', { fail: () => Promise.reject(new Error('ignored')) })
    await stage.apply(`ctx.s.fail()
      Promise.reject(new Error('own'))
      Promise.reject(new Error('handled')).catch(() => {})`)
    await until(() => stage.reports.length >= 2)
    assert.deepEqual([stage.reports.toSorted(), stage.failures], [['demo: ignored', 'demo: own'], []])
  }),
]
