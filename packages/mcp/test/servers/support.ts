import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { createOda } from '@oda/runtime'
import { onTestFinished } from 'vitest'
import { tempFolder } from '../../../../test/temp-folder.js'
import { connectServers } from '../../src/servers/connect-servers.js'

export const patiently = { timeout: 15_000 }
export const fixture = name => fileURLToPath(new URL(name, import.meta.url))

export async function connect(configs, { policy, ...options } = {}) {
  const oda = await createOda({ workspace: tempFolder(), mode: 'full-access', policy, limits: { spares: 0 } })
  const log: string[] = []
  const servers = connectServers(oda, configs, { log: line => log.push(line), ...options })
  onTestFinished(() => Promise.all([servers.close(), oda.close()]))
  const chat = oda.chat()
  const run = (code, more?) =>
    chat.call('run_code', { code, description: 'Call the tools of a server', ...more })
  return { oda, servers, chat, run, log }
}

/** The config of a scripted server, and what its processes have noted under a key. */
export function scripted(plan = {}) {
  const journal = join(tempFolder(), 'journal')
  writeFileSync(journal, '')
  return {
    config: {
      command: process.execPath,
      args: [fixture('scripted.mjs'), JSON.stringify({ ...plan, journal })],
    },
    noted: key =>
      readFileSync(journal, 'utf8')
        .split('\n')
        .flatMap(line => (line && key in JSON.parse(line) ? [JSON.parse(line)[key]] : [])),
  }
}

/** A zombie has ended too, and in a container nobody may reap it. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0)
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}

export async function listen(handler) {
  const server = createServer(handler)
  await new Promise(resolve => server.listen(0, '127.0.0.1', resolve))
  const stop = () => new Promise(resolve => server.close(resolve).closeAllConnections())
  onTestFinished(stop)
  const host = `127.0.0.1:${server.address().port}`
  return { host, url: `http://${host}/mcp`, stop }
}

/** A 2025-11-25 server without sessions. `onCall(params, id, response)` answers each tool call. */
export async function httpServer(
  tools,
  onCall,
  onGet = (_request, response) => response.writeHead(405).end(),
) {
  const serverInfo = { name: 'plain', version: '1' }
  const results = {
    initialize: { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo },
    'tools/list': { tools },
  }
  const { url } = await listen(async (request, response) => {
    if (request.method !== 'POST') return onGet(request, response)
    const { id, method, params } = JSON.parse(await text(request))
    if (method === 'tools/call') return onCall(params, id, response)
    if (!results[method]) return response.writeHead(id === undefined ? 202 : 400).end()
    response.setHeader('content-type', 'application/json')
    return response.end(JSON.stringify({ jsonrpc: '2.0', id, result: results[method] }))
  })
  return { url }
}

/** A 2025-11-25 server with sessions. `onProbe` answers `server/discover`. */
export async function sessionServer(onProbe = response => response.writeHead(400).end('no session')) {
  const state = { sessions: new Set(), opened: 0, calls: [], cancelled: 0, authorization: '', held: [] }
  const tools = ['ping', 'drop', 'hang', 'busy'].map(name => ({ name, annotations: { readOnlyHint: true } }))
  const server = await listen(async (request, response) => {
    const session = request.headers['mcp-session-id']
    state.authorization = request.headers.authorization
    if (request.method === 'DELETE') state.sessions.delete(session)
    if (request.method !== 'POST') return response.writeHead(405).end()
    const { id, method, params } = JSON.parse(await text(request))
    const reply = (result, headers) =>
      response
        .writeHead(200, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify({ jsonrpc: '2.0', id, result }))
    if (method === 'server/discover') return onProbe(response)
    if (method === 'initialize') {
      state.sessions.add(String(++state.opened))
      const serverInfo = { name: 'sessions', version: '1' }
      const result = { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo }
      return reply(result, { 'mcp-session-id': String(state.opened) })
    }
    if (!state.sessions.has(session)) return response.writeHead(404).end()
    if (method === 'notifications/cancelled') state.cancelled++
    if (id === undefined) return response.writeHead(202).end()
    if (method === 'tools/list') return reply({ tools })
    state.calls.push(params.name)
    const pong = () => reply({ content: [{ type: 'text', text: 'pong' }] })
    if (params.name === 'hang') return state.held.push(pong)
    if (params.name === 'busy') return response.writeHead(429).end(`slow down, ${state.authorization}`)
    if (params.name === 'ping') return pong()
    return response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .write(': wait\n\n', () => response.destroy())
  })
  return { ...server, state }
}
