const hotspot = {
  type: 'object',
  additionalProperties: false,
  properties: { path: { type: 'string', required: true }, commits: { type: 'integer', required: true } },
}

return {
  inject: ['bash'],
  apply(ctx) {
    const hotspots = harness.defineTool({
      name: 'git_hotspots',
      description: 'The files that were changed by the most of the last 500 commits.',
      parameters: { top: { type: 'integer', description: 'How many files. Default 10.' } },
      output: {
        schema: { type: 'array', items: hotspot },
        render: (_args, rows) => [{ type: 'text', text: rows.map(row => `${row.commits}\t${row.path}`).join('\n') }],
      },
      async execute({ top = 10 }, exec) {
        const command = 'git log -500 -z --name-only --format='
        const log = await ctx.bash.run({ command, stdoutMaxBytes: 8_000_000, signal: exec.signal })
        if (log.exitCode !== 0) throw new Error(`git log failed: ${log.stderr.text.trim()}`)
        const counts = new Map()
        for (const path of log.stdout.text.split('\0').filter(Boolean)) counts.set(path, (counts.get(path) ?? 0) + 1)
        const rows = [...counts].map(([path, commits]) => ({ path, commits }))
        return rows.sort((a, b) => b.commits - a.commits).slice(0, top)
      },
    })
    harness.registerTool(ctx, hotspots)
  },
}
