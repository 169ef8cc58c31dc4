/** Starts a package whose tool and handler, both named `probe`, are the function with the source `execute`. */
export async function halfWith(chat, execute) {
  const host = `return { inject: ['session', 'timer'], apply(ctx) {
    harness.handle('probe', ${execute})
    harness.registerTool(ctx, harness.defineTool({
      name: 'probe', description: 'For a test.', parameters: {}, execute: ${execute}, isConcurrencySafe: () => true,
      output: { schema: { type: 'json' }, render: (args, text) => [{ type: 'text', text }] },
    }))
  } }`
  const { value: ids } = await chat.call('package_define', {
    name: 'Test',
    purpose: 'Test.',
    idPrefix: 'test',
    code: { host },
  })
  await chat.controls.packages.run({ ...ids, mode: 'run' })
}
