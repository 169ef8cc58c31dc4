// A 2025-11-25 server that sends requests of its own. Run as a program, it speaks on stdio.
import { createInterface } from 'node:readline'

const TOOLS = ['ask', 'askAndGo', 'askAndWithdraw', 'askLater', 'hold', 'release', 'state']
const value = structuredContent => ({ content: [], structuredContent })

/** Returns a function that takes a message, and the way to send what follows from it. */
export function askingServer() {
  const state = { holding: 0, answers: [], cancelledTasks: [], awaitedTasks: 0 }
  const waiting = new Map()
  const held = []
  let count = 0
  const hold = () => new Promise(resolve => (state.holding = held.push(resolve)))
  const request = (send, { method = 'elicitation/create', ...params }) =>
    new Promise(resolve => {
      waiting.set(count, resolve)
      send({ id: count++, method, params })
    })
  const tools = {
    ask: (args, send) => request(send, args),
    askAndGo: (args, send) => void request(send, args),
    async askAndWithdraw(args, send) {
      const requestId = count
      void request(send, args)
      await hold()
      send({ method: 'notifications/cancelled', params: { requestId } })
      await hold()
    },
    askLater: (args, send) => hold().then(() => request(send, args)),
    hold,
    release() {
      state.holding--
      held.shift()()
    },
    state: () => state,
  }
  const methods = {
    initialize: () => ({
      protocolVersion: '2025-11-25',
      capabilities: { tools: {}, tasks: { cancel: {}, requests: { tools: { call: {} } } } },
      serverInfo: { name: 'asking', version: '1' },
    }),
    'tools/list': () => ({
      tools: [...TOOLS.map(name => ({ name })), { name: 'task', execution: { taskSupport: 'required' } }],
    }),
    'tools/call': async ({ name, arguments: args, task }, send) =>
      task ? { task: { taskId: args.id, status: 'working' } } : value((await tools[name](args, send)) ?? {}),
    async 'tasks/result'({ taskId }, send) {
      state.awaitedTasks++
      if (taskId === 'failing') throw new Error('no result is stored')
      if (taskId === 'endless') await new Promise(() => {})
      const _meta = { 'io.modelcontextprotocol/related-task': { taskId } }
      const requestedSchema = { type: 'object', properties: {} }
      return value(await request(send, { message: `Go on with ${taskId}?`, requestedSchema, _meta }))
    },
    'tasks/get': ({ taskId }) => ({ taskId, status: 'failed', statusMessage: 'the disk is full' }),
    'tasks/cancel': ({ taskId }) => ({ cancelled: state.cancelledTasks.push(taskId) }),
  }
  return async ({ id, method, params, result, error }, write) => {
    const send = message => write(JSON.stringify({ jsonrpc: '2.0', ...message }))
    if (method === undefined) {
      state.answers.push(result ?? error)
      return waiting.get(id)(result ?? error)
    }
    if (id === undefined) return undefined
    try {
      return send({ id, result: await methods[method](params, send) })
    } catch ({ message }) {
      return send({ id, error: { code: methods[method] ? -32_603 : -32_601, message } })
    }
  }
}

if (process.argv[2] === 'stdio') {
  const receive = askingServer()
  createInterface({ input: process.stdin }).on('line', line => void receive(JSON.parse(line), console.log))
}
