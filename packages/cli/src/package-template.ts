import type { SavedPackage } from '@oda/services'

const host = `// The host half: plain JavaScript, run as the body of an async function. It ends by returning its plugin.
return {
  // The services that ctx will have: timer, fs, bash, subprocess, web.
  inject: ['fs'],
  apply(ctx) {
    harness.registerTool(
      ctx,
      harness.defineTool({
        name: 'count_words',
        description: 'Count the words in a text file.',
        parameters: { path: { type: 'string', required: true, description: 'Relative to the workspace.' } },
        output: {
          schema: { type: 'integer' },
          render: (args, words) => [{ type: 'text', text: \`\${args.path} has \${words} words\` }],
        },
        async execute(args) {
          const text = await ctx.fs.readText(args.path)
          return text.split(/\\s+/).filter(Boolean).length
        },
      }),
    )
  },
}
`

/** A working package to start from. */
export function packageTemplate(name: string): SavedPackage {
  const letters = name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z]/g, '')
  const idPrefix = letters.length >= 3 ? letters.slice(0, 6) : 'pack'
  return { name, purpose: 'Count the words in a file.', idPrefix, code: { host } }
}
