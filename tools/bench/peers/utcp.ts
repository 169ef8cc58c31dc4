import { type BenchTools, type Engine, loadPeer, TIMEOUT_MS } from './engine.js'

interface Client {
  registerManual(template: object): Promise<unknown>
  callToolChain(
    code: string,
    timeoutMs: number,
    memoryMiB: number,
  ): Promise<{ result: unknown; logs: string[] }>
}

export async function utcpEngine(tools: BenchTools): Promise<Engine> {
  const { CodeModeUtcpClient } = await loadPeer<{ CodeModeUtcpClient: { create(): Promise<Client> } }>(
    '@utcp/code-mode',
  )
  const { addFunctionToUtcpDirectCall: add } = await loadPeer<{
    addFunctionToUtcpDirectCall: (name: string, callable: (argument: number) => Promise<unknown>) => void
  }>('@utcp/direct-call')
  const direct = (name: string): object => ({ call_template_type: 'direct-call', callable_name: name })
  const open = { type: 'object', properties: {} }
  const described = Object.keys(tools).map(name => ({
    name,
    description: name,
    inputs: open,
    outputs: open,
    tags: [],
    tool_call_template: direct(name),
  }))
  add('manual', async () => ({ utcp_version: '1.0.0', manual_version: '1.0.0', tools: described }))
  // It spreads the arguments object into parameters.
  add('echo', async n => tools.echo({ n }))
  add('rows', async bytes => tools.rows({ bytes }))
  const client = await CodeModeUtcpClient.create()
  await client.registerManual({ name: 'tools', ...direct('manual') })
  return async program => {
    const { result, logs } = await client.callToolChain(program, TIMEOUT_MS, 512)
    return { value: result, logs }
  }
}
