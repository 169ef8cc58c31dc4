function headingsOf(text) {
  const headings = []
  let fenced = false
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    if (/^\s*(```|~~~)/.test(line)) fenced = !fenced
    const match = !fenced && /^(#{1,6}) +(.*)/.exec(line)
    if (match) headings.push({ level: match[1].length, title: match[2].trim(), line: index + 1 })
  }
  return headings
}

const heading = {
  type: 'object',
  additionalProperties: false,
  properties: { level: { type: 'integer' }, title: { type: 'string' }, line: { type: 'integer' } },
  required: ['level', 'title', 'line'],
}

return {
  inject: ['fs'],
  apply(ctx) {
    const outline = harness.defineTool({
      name: 'outline',
      description: 'List the headings of a Markdown file with their line numbers.',
      parameters: { path: { type: 'string', required: true } },
      output: {
        schema: { type: 'array', items: heading },
        render: (_args, headings) => [
          { type: 'text', text: headings.map(h => `${'  '.repeat(h.level - 1)}${h.title} (line ${h.line})`).join('\n') },
        ],
      },
      isConcurrencySafe: () => true,
      execute: async ({ path }) => headingsOf(await ctx.fs.readText(path)),
    })
    harness.registerTool(ctx, outline)
  },
}
