import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { root } from '../../../../tools/root.js'
import { listen } from './support.js'

export const node = (...args) => ({ command: process.execPath, args })
export const reference = (name, ...args) =>
  node(join(root, `node_modules/@modelcontextprotocol/server-${name}/dist/index.js`), ...args)

/** A server on HTTP whose `methods` give each result, or `{ error }`. It has the revision whose opening is among them. */
export async function answering(methods) {
  let drops = 0
  const { url } = await listen(async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end()
    const { id, method, params = {} } = JSON.parse(await text(request))
    if (id === undefined) return response.writeHead(202).end()
    if (method === 'tools/call' && drops-- > 0) return response.destroy()
    const result = methods[method]?.(params) ?? { error: { code: -32_601, message: 'Method not found' } }
    if (methods['server/discover']) result.resultType ??= 'complete'
    const answer = 'error' in result && !result.taskId ? { error: result.error } : { result }
    response.setHeader('content-type', 'application/json')
    return response.end(JSON.stringify({ jsonrpc: '2.0', id, ...answer }))
  })
  return { url, dropNextCall: () => (drops = 1) }
}

export const opening = (capabilities, instructions?) => ({
  protocolVersion: '2025-11-25',
  serverInfo: { name: 'answering', version: '1' },
  capabilities,
  instructions,
})
