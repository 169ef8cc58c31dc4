import { createOda, type OdaOptions } from '@oda/runtime'
import { onTestFinished } from 'vitest'
import { tempFolder } from '../temp-folder.js'

export const echo = { name: 'echo', description: 'Returns its arguments.', execute: args => args }

/** A runtime with one chat, whose packages start without a question. Closed after the test. */
export async function assemble(layers: OdaOptions['layers'], options: OdaOptions = {}) {
  const workspace = tempFolder({ 'notes.txt': 'one\ntwo\n' })
  const oda = await createOda({
    workspace,
    tools: [echo],
    approve: ({ kind }) => kind === 'package',
    limits: { spares: 0 },
    log: () => {},
    layers,
    ...options,
  })
  onTestFinished(() => oda.close())
  const chat = oda.chat()
  const define = (host: string) =>
    chat.call('package_define', { idPrefix: 'demo', name: 'Demo', purpose: 'A test.', code: { host } })
  async function start(host: string) {
    const defined = await define(host)
    return defined.isError ? defined : chat.call('package_run', { ...defined.value, mode: 'run' })
  }
  return { oda, chat, workspace, start, run: (code: string) => chat.call('run_code', { code }) }
}

/** A host half with one tool, `probe`, whose `execute` has `body`. */
export function probing(body: string, { inject = [], parameters = '{}' } = {}) {
  return `return { inject: ${JSON.stringify(inject)}, apply(ctx) {
    harness.registerTool(ctx, harness.defineTool({
      name: 'probe', description: 'A probe.', parameters: ${parameters},
      async execute(args) { ${body} },
      output: { schema: { type: 'json' }, render: (_, value) => [{ type: 'text', text: JSON.stringify(value) }] },
    }))
  } }`
}
