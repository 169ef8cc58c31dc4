// Runs in a process of its own: a crash, and what Node does about a rejection, can only be seen from outside.
import { AsyncLocalStorage, AsyncResource, createHook } from 'node:async_hooks'
import { setImmediate as turn } from 'node:timers/promises'
import { execute, Stage, until } from '../dist/conformance/stage.js'
import { createSandboxHost } from '../dist/index.js'

const stage = new Stage(createSandboxHost({ syncMs: 300 }))

const emit = Reflect.get(process, 'emit')

const scenarios = {
  async rejections() {
    await stage.apply(`Promise.reject(new Error('one')); Promise.reject(2)
      const late = Promise.reject(new Error('three')); await ctx.timeout(5); late.catch(() => {})`)
    await until(() => stage.reports.length === 3)
    await turn()
    console.log(stage.reports.join())
    void Promise.reject(new Error('the embedder’s own'))
    await turn()
    console.log('survived')
  },
  async listener() {
    process.on('unhandledRejection', error => console.log(`heard ${error.message}`))
    await scenarios.rejections()
  },
  async hooks() {
    createHook({ init() {}, before() {}, after() {}, destroy() {} }).enable()
    await scenarios.storage()
  },
  async storage() {
    const storage = new AsyncLocalStorage()
    stage.services.set('s', { scoped: run => new AsyncResource('test').runInAsyncScope(run) })
    await storage.run('kept', async () => {
      for (const body of ['await ctx.timeout(1); for (;;);', 'await 1; ctx.s.scoped(() => { for (;;); })']) {
        await stage.run(body).catch(error => console.log(error.code, storage.getStore()))
        await turn()
      }
    })
  },
  async restored() {
    const isAsFound = () => process.emit === emit && !Object.hasOwn(process, 'emit')
    const first = await stage.apply('')
    await stage.apply('ctx.effect(() => () => void Promise.reject(new Error("in a cleanup")))')
    await first.half.stop()
    console.log(isAsFound())
    await stage.close()
    console.log(isAsFound(), process.listenerCount('uncaughtExceptionMonitor'))
  },
  async wrappedAgain() {
    await stage.apply('harness.handle("run", () => null)')
    const ours = Reflect.get(process, 'emit')
    const theirs = (...args) => ours.apply(process, args)
    process.emit = theirs
    await stage.handle('run')
    await stage.close()
    console.log(process.emit === theirs)
    process.emit = ours
    process.emit('anything')
    console.log(process.emit === emit)
  },
  async late() {
    let goOn
    const stopped = new Promise(resolve => (goOn = resolve))
    stage.services.set('s', { forget: work => void work().finally(() => stopped) })
    await stage.apply('ctx.s.forget(() => new Promise(() => {}))')
    await stage.close()
    console.log(process.emit === emit)
    goOn()
    await turn()
    await until(() => process.emit === emit)
    await until(() => (gc(), process.listenerCount('uncaughtExceptionMonitor') === 0))
    console.log('survived')
    void Promise.reject(new Error('the embedder’s own'))
  },
  async tracking() {
    stage.callTool = async () => null
    await execute(await stage.define('execute: () => ctx.tools.call("x")'))
    await turn()
    console.log(Object.getOwnPropertySymbols(Promise.resolve()).length > 0)
  },
  async finalizer() {
    await stage.apply(`globalThis.registry = new FinalizationRegistry(() => { for (;;); }); registry.register({}, 1)
      harness.handle('keeps the half alive', () => registry)`)
    await until(() => (gc(), stage.failures.length > 0))
    console.log('aborted')
  },
  async abortedCaller() {
    const tool = await stage.define('async execute() { await ctx.timeout(1); for (;;); ctx.tools.call("x") }')
    await execute(tool).catch(error => console.log(error.code))
    await turn()
    console.log('survived')
  },
  async recursion() {
    await stage.run('const f = async () => { await f() }; await f()').catch(error => console.log(error.name))
  },
  async collected() {
    let global
    stage.services.set('s', { watch: object => void (global = new WeakRef(object)) })
    await stage.define('execute: (ctx.s.watch(() => {}), () => null)')
    await stage.close()
    await until(() => (gc(), global.deref() === undefined))
    console.log('collected')
  },
}

await scenarios[process.argv[2]]()
