const MARKS = ['TODO', 'FIXME', 'HACK']
const TOKEN = 'TRACKER_TOKEN'

function chartOf(todos) {
  const counts = MARKS.map(mark => todos.filter(todo => todo.mark === mark).length)
  const bars = counts.map((count, row) => {
    const width = 2 + (200 * count) / Math.max(1, ...counts)
    return `<g transform="translate(0 ${24 * row})"><text y="14">${MARKS[row]}</text>
      <rect x="60" width="${width}" height="18" rx="3" fill="#6b76e0"/><text x="${66 + width}" y="14">${count}</text></g>`
  })
  return `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="68" font-family="sans-serif" font-size="13" fill="#808693">${bars.join('')}</svg>`
}

const lineOf = ({ path, line, mark, text }) => `${path}:${line} ${mark} ${text}`

return {
  inject: ['webServer', 'credentials', 'web'],
  apply(ctx) {
    // Another tool does the search, under its own policy.
    async function findTodos() {
      const pattern = `\\b(${MARKS.join('|')}): *(.*)`
      const matches = await ctx.tools.call('search_files', { pattern })
      return matches.map(({ path, line, text: whole }) => {
        const [, mark, text] = new RegExp(pattern).exec(whole)
        return { path, line, mark, text }
      })
    }

    // The token goes to the address that the user has listed, and never to the agent or the panel.
    async function send() {
      const [address, token] = await Promise.all(['TRACKER_URL', TOKEN].map(name => ctx.credentials.resolve(name)))
      if (!address) throw new Error('List TRACKER_URL under "credentials" in the config.')
      if (!token) throw new Error(`Enter a token in the panel, or list ${TOKEN} under "credentials" in the config.`)
      const todos = await findTodos()
      const { statusCode } = await ctx.web.fetch({
        url: address.value,
        method: 'POST',
        headers: { authorization: `Bearer ${token.value}`, 'content-type': 'application/json' },
        body: JSON.stringify(todos),
      })
      if (statusCode >= 300) throw new Error(`The tracker answered with status ${statusCode}.`)
      return todos.length
    }

    function serve(path, type, draw) {
      async function handler(_request, response) {
        const body = draw(await findTodos())
        response.writeHead(200, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' }).end(body)
      }
      ctx.webServer.register({ kind: 'exact', path, handler })
    }
    serve('/todos/chart.svg', 'image/svg+xml', chartOf)
    serve('/todos/list', 'text/plain', todos => todos.map(lineOf).join('\n'))

    harness.handle('send', send)
    harness.handle('hasToken', async () => (await ctx.credentials.describe(TOKEN)).configured)
    harness.handle('setToken', async token => {
      await ctx.credentials.set(TOKEN, token)
      return true
    })

    harness.registerTool(ctx, harness.defineTool({
      name: 'send_todos',
      description: 'Send the TODO, FIXME and HACK comments in the workspace to the tracker. Gives how many there were.',
      parameters: {},
      output: { schema: { type: 'integer' }, render: (_args, count) => [{ type: 'text', text: `Sent ${count}.` }] },
      execute: send,
    }))
  },
}
