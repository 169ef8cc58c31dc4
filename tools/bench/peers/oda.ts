import type { BackendChoice } from '@oda/protocol'
import { createOda, type RunOutcome } from '@oda/runtime'
import type { BenchTools, Engine } from './engine.js'

const takes = (name: string): { readonly [keyword: string]: unknown } => ({
  type: 'object',
  properties: { [name]: { type: 'integer' } },
  required: [name],
})

/** The whole path: `chat.call`, confinement, validation, records and cleanup. */
export async function odaEngine(tools: BenchTools, backend: BackendChoice): Promise<Engine> {
  const oda = await createOda({
    backend,
    tools: [
      { name: 'echo', description: 'Returns its arguments.', inputSchema: takes('n'), execute: tools.echo },
      { name: 'rows', description: 'Returns a table.', inputSchema: takes('bytes'), execute: tools.rows },
    ],
  })
  const chat = oda.chat()
  return async code => {
    const result = await chat.call('run_code', { code, description: 'Run one sample of the benchmark' })
    if (result.isError) throw new Error(result.text.slice(0, 1000))
    const { value, logs } = result.value as RunOutcome
    return {
      value,
      get logs() {
        return logs.map(line => line.text)
      },
    }
  }
}
