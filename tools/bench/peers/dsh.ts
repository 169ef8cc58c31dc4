import { type BenchTools, type Engine, loadPeer } from './engine.js'

interface Context {
  plugin(plugin: unknown, config: object): Promise<void>
  codeRuntime: { run(request: object): Promise<{ value?: unknown; logs: string[]; error?: unknown }> }
}

export async function dshEngine(functions: BenchTools): Promise<Engine> {
  const cordis = await loadPeer<{ Context: new () => Context }>('@deepseek-ai/cordis')
  const worker = await loadPeer<{ WorkerThreadCodeRuntime: unknown }>(
    '@deepseek-ai/dsh-code-runtime-worker-thread',
  )
  const context = new cordis.Context()
  await context.plugin(worker.WorkerThreadCodeRuntime, {})
  return async program => {
    const { value, logs, error } = await context.codeRuntime.run({
      program,
      bindings: [{ global: 'tools', functions }],
    })
    if (error) throw new Error(JSON.stringify(error))
    return { value, logs }
  }
}
