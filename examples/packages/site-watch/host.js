const KEPT_CHECKS = 60

/** By address: its recent checks, and the function that ends its timer. */
const sites = new Map()

const report = () => [...sites].map(([url, { checks }]) => ({ url, checks }))

function renderReport(_args, rows) {
  const lines = rows.map(({ url, checks }) => {
    const up = checks.filter(check => check.up).length
    return `${url}: ${checks.at(-1)?.note ?? 'not checked yet'}; up in ${up} of the last ${checks.length} checks`
  })
  return [{ type: 'text', text: lines.join('\n') || 'Nothing is being watched.' }]
}

return {
  inject: ['timer', 'web'],
  apply(ctx) {
    async function check(url, checks) {
      const at = Date.now()
      const result = await ctx.web.fetch({ url, method: 'HEAD' }).then(
        ({ statusCode }) => ({ up: statusCode < 400, note: `status ${statusCode}` }),
        error => ({ up: false, note: error.message }),
      )
      if (!result.up) console.warn(`${url} is down: ${result.note}`)
      if (checks.push({ at, ms: Date.now() - at, ...result }) > KEPT_CHECKS) checks.shift()
    }

    async function watch({ url, everySeconds = 30 }) {
      if (!/^https?:\/\/\S+$/i.test(url)) throw new Error('An address starts with http:// or https:// and has no spaces.')
      const checks = sites.get(url)?.checks ?? []
      sites.get(url)?.stop()
      sites.set(url, { checks, stop: ctx.interval(() => check(url, checks), Math.max(everySeconds, 1) * 1000) })
      await check(url, checks)
      return report()
    }

    harness.handle('report', report)
    harness.handle('watch', watch)
    harness.handle('forget', ({ url }) => {
      sites.get(url)?.stop()
      sites.delete(url)
      return report()
    })

    const output = { schema: { type: 'json' }, render: renderReport }
    const tools = [
      {
        name: 'watch_site',
        description: 'Check an address now, and keep checking it.',
        parameters: { url: { type: 'string', required: true }, everySeconds: { type: 'number', default: 30 } },
        execute: watch,
      },
      { name: 'site_report', description: 'The recent checks of each watched address.', parameters: {}, execute: report },
    ]
    for (const tool of tools) harness.registerTool(ctx, harness.defineTool({ ...tool, output }))
  },
}
