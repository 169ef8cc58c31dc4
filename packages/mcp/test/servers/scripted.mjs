// A 2025-11-25 server on stdio, written by hand so that it can misbehave. Its argument is a plan in JSON.
import { spawn } from 'node:child_process'
import { appendFileSync, closeSync } from 'node:fs'
import { createInterface } from 'node:readline'

const plan = JSON.parse(process.argv[2])
const note = event => appendFileSync(plan.journal, `${JSON.stringify(event)}\n`)
const send = message =>
  process.stdout.write(`${plan.junk ?? ''}${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
const tool = name => ({ name, inputSchema: { type: 'object' }, annotations: { readOnlyHint: true } })
const text = value => ({ content: [{ type: 'text', text: value }] })
const keepPipes = () =>
  note({ pid: spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], { stdio: 'inherit' }).pid })

const actions = {
  reply: args => ({ result: args.result }),
  refuse: args => ({ error: args }),
  large: args => ({ result: text('é'.repeat(args.length)) }),
  env: () => ({ result: { structuredContent: process.env } }),
  hang() {},
  // Each character is one byte, so that a test can send what is not UTF-8.
  say: (args, id) =>
    void process.stdout.write(`${args.text.replaceAll('$id', id)}${args.end ?? '\n'}`, 'latin1'),
  flood: () => void process.stdout.write(Buffer.alloc(129 * 2 ** 20, 'x')),
  spoil(args) {
    failingLists = args.times
    return actions.grow()
  },
  mute: () => closeSync(1),
  exit() {
    keepPipes()
    console.error('out of luck')
    process.exit(3)
  },
  grow() {
    tools = [...tools.filter(({ name }) => name !== 'grow'), tool('grown')]
    send({ method: 'notifications/tools/list_changed' })
    return { result: text('done') }
  },
}
let failingLists = 0
let tools =
  plan.tools ?? (plan.count ? Array.from({ length: plan.count }, (_, n) => `t${n}`) : Object.keys(actions))
tools = tools.map(entry => (typeof entry === 'string' ? tool(entry) : entry))

function answer({ id, method, params }) {
  if (method === 'initialize') {
    note({ client: params.clientInfo })
    if (plan.refusal) return { error: { code: -32_603, message: plan.refusal } }
    const serverInfo = { name: 'scripted', version: '1' }
    return {
      result: { protocolVersion: '2025-11-25', capabilities: { tools: { listChanged: true } }, serverInfo },
    }
  }
  if (method === 'tools/list') {
    if (failingLists-- > 0) return { error: { code: -32_603, message: 'busy' } }
    if (plan.pages) return plan.pages[params?.cursor ?? 'first']
    const start = Number(params?.cursor ?? 0)
    const end = start + (plan.pageSize ?? tools.length)
    const nextCursor = end < tools.length ? String(end) : plan.lastCursor
    return { result: { tools: tools.slice(start, end), nextCursor } }
  }
  if (method !== 'tools/call') process.exit(9)
  note({ called: params.name })
  return (actions[params.name] ?? (() => ({ result: text(params.name) })))(params.arguments, id)
}

note({ pid: process.pid, started: true })
if (plan.stderr) console.error(plan.stderr)
if (plan.exitCode) process.exit(plan.exitCode)
if (plan.stubborn) {
  process.on('SIGTERM', () => {})
  setInterval(() => {}, 1000)
  keepPipes()
}
createInterface({ input: process.stdin }).on('line', line => {
  const message = JSON.parse(line)
  if (message.method === 'notifications/cancelled') note({ cancelled: true })
  const response = message.id !== undefined && !plan.silent && answer(message)
  if (response) send({ id: message.id, ...response })
})
