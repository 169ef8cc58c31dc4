import { defaultCatalog } from '@oda/error-catalog'
import { createLosslessJson } from '@oda/lossless-json'
import { createSchemas } from '@oda/schema-dsl'
import { onTestFinished } from 'vitest'
import { createChat, ToolTable } from '../src/internal.js'

const layers = { catalog: defaultCatalog, json: createLosslessJson(), schemas: createSchemas() }
const sandbox = { mode: 'read-only', backend: 'none', enforcement: 'none', denied: false }

export const tool = (name, execute, rest = {}) => ({ name, description: 'For a test.', execute, ...rest })

/**
 * A chat by itself. In place of a runner, `run(program)` calls the function `program` in this process, with a way to
 * call the run's tools, and takes what it returns as the run's text.
 */
export function setUp(tools = [], { approve, ...settings } = {}) {
  const shared = new ToolTable({ ...layers, ...settings })
  shared.add(tools)
  const programs = []
  const log = []
  const chat = createChat({
    access: { mode: 'read-only', workspace: '/', network: 'deny' },
    toolMode: 'both',
    layers: { ...layers, ...settings },
    shared,
    approve,
    log: line => log.push(line),
    onClosed() {},
    equip: inside => ({
      tools: [],
      packages: { close() {} },
      programTool: {
        name: 'run_code',
        description: 'Runs a function.',
        inputSchema: { type: 'object' },
        async run({ index }, context) {
          const live = inside.beginRun({ title: 'Test', program: '', mode: 'read-only' }, context)
          const call = (name, args = {}) => live.table.find([name]).call(args, { signal: live.signal })
          const returned = await programs[index](call, live)
          live.endCalls()
          const text = [returned ?? 'done', ...live.noticeLines()].join('\n')
          live.end({ logs: [], sandbox }, text)
          return { isError: false, text, content: [{ type: 'text', text }], value: null }
        },
      },
    }),
  })
  onTestFinished(() => chat.close())
  const run = (program, options) => chat.call('run_code', { index: programs.push(program) - 1 }, options)
  return { chat, run, log, shared }
}

export function gate() {
  let open
  const opened = new Promise(resolve => (open = resolve))
  return { open, opened }
}
