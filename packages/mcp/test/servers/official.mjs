// A server built on the official SDK. Run as a program, it speaks only 2026-07-28, on stdio.
import { McpServer } from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'

export function officialServer(state, toolsChanged = () => {}) {
  const server = new McpServer({ name: 'official', version: '1' })
  const add = (name, act) =>
    server.registerTool(name, { annotations: { readOnlyHint: true } }, async context => ({
      content: [{ type: 'text', text: JSON.stringify(await act(context)) }],
    }))
  const addGrown = () => add('grown', () => ['grown'])
  add('state', () => state)
  add('hang', ({ mcpReq }) => {
    state.hanging = true
    return new Promise(resolve =>
      mcpReq.signal.addEventListener('abort', () => resolve((state.cancelled = true))),
    )
  })
  add('grow', () => {
    state.grown = true
    addGrown()
    toolsChanged()
    return []
  })
  if (state.grown) addGrown()
  return server
}

if (process.argv[2] === 'stdio') serveStdio(() => officialServer({}), { legacy: 'reject' })
