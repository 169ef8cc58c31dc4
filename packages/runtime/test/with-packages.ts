import { setUp } from './support.js'

export const PLACES = ['host', 'process']

export const toolOf = (name, execute, parameters = '{}') => `harness.registerTool(ctx, harness.defineTool({
  name: '${name}', description: 'For a test.', parameters: ${parameters},
  output: { schema: { type: 'json' }, render: (args, value) => [{ type: 'text', text: 'got ' + JSON.stringify(value) }] },
  execute: ${execute},
}))`
export const plugin = (body, inject = []) =>
  `return { inject: ${JSON.stringify(inject)}, apply(ctx) { ${body} } }`
export const definition = (host, ids = { idPrefix: 'test' }) => ({
  name: 'Test',
  purpose: 'Test.',
  code: { host },
  ...ids,
})

export async function withPackages(options) {
  const made = await setUp({ approve: () => true, ...options })
  const { chat } = made
  const start = async (host, ids, mode = 'run') => {
    const defined = await chat.call('package_define', definition(host, ids))
    return defined.isError
      ? defined
      : { ...(await chat.call('package_run', { ...defined.value, mode })), ...defined.value }
  }
  return { ...made, start, state: () => chat.controls.packages.list().map(status => status.state) }
}
