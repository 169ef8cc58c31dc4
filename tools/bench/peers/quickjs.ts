import { type BenchTools, type Engine, loadPeer } from './engine.js'

interface Handle {
  dispose(): void
  consume<T>(use: (handle: Handle) => T): T
}

interface Context {
  readonly global: Handle
  readonly runtime: { executePendingJobs(): unknown }
  newFunction(name: string, body: (...args: Handle[]) => Handle | undefined): Handle
  newString(text: string): Handle
  getString(handle: Handle): string
  setProp(target: Handle, name: string, value: Handle): void
  evalCode(code: string): unknown
  unwrapResult(result: unknown): Handle
  newPromise(): { handle: Handle; resolve(value: Handle): void }
  dispose(): void
}

const wrap = (program: string): string => `
  const call = name => async args => JSON.parse(await bridge(name, JSON.stringify(args)))
  const tools = { echo: call('echo'), rows: call('rows') }
  const console = { log: (...parts) => print(parts.join(' ')) }
  ;(async () => {${program}})().then(value => finish(JSON.stringify({ value })), error => finish(JSON.stringify({ error: String(error) })))`

/** A bare engine: a fresh context for each run, and JSON text across a bridge of promises. */
export async function quickjsEngine(tools: BenchTools): Promise<Engine> {
  const { getQuickJS } = await loadPeer<{ getQuickJS: () => Promise<{ newContext(): Context }> }>(
    'quickjs-emscripten',
  )
  const quickjs = await getQuickJS()
  // Its memory is grown ahead, because growing it inside a pending job fails an assertion at the next dispose.
  const first = quickjs.newContext()
  first.unwrapResult(first.evalCode('new ArrayBuffer(500e6).byteLength')).dispose()
  first.dispose()
  return async program => {
    const vm = quickjs.newContext()
    const logs: string[] = []
    const expose = (name: string, body: (...texts: string[]) => Handle | undefined): void =>
      vm
        .newFunction(name, (...args) => body(...args.map(arg => vm.getString(arg))))
        .consume(made => vm.setProp(vm.global, name, made))
    const answer = await new Promise<string>(resolve => {
      expose('print', line => void logs.push(line))
      expose('finish', text => {
        resolve(text)
        return undefined
      })
      expose('bridge', (name, args) => {
        const deferred = vm.newPromise()
        const tool = tools[name as keyof BenchTools] as (args: unknown) => unknown
        void Promise.resolve(tool(JSON.parse(args))).then(value => {
          vm.newString(JSON.stringify(value)).consume(text => deferred.resolve(text))
          vm.runtime.executePendingJobs()
        })
        return deferred.handle
      })
      vm.unwrapResult(vm.evalCode(wrap(program))).dispose()
      vm.runtime.executePendingJobs()
    })
    vm.dispose()
    const { value, error } = JSON.parse(answer) as { value?: unknown; error?: string }
    if (error) throw new Error(error)
    return { value, logs }
  }
}
