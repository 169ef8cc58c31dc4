const { createElement: h, useEffect, useState } = React
const SHOWN_CHECKS = 30

styles.insert(`
  :root { --up: light-dark(#1a7f4b, #56d08f); --down: light-dark(#c4322b, #ff8b84) }
  form { display: flex; gap: 8px }
  form input { flex: 1; min-width: 0 }
  form button { background: var(--accent); border-color: var(--accent); color: var(--surface); font-weight: 600 }
  ul { margin: 4px 0 0; padding: 0 }
  li { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 16px; padding: 10px 0 }
  li + li { border-top: 1px solid var(--line) }
  li button, small, .empty { color: var(--muted) }
  p { margin: 12px 0 0 }
  small { display: block }
  .site { flex: 1 1 200px; overflow-wrap: anywhere }
  .status { width: 64px; font-weight: 600 }
  .up { color: var(--up) }
  .down, [role=alert] { color: var(--down) }
  .strip { display: flex; align-items: end; gap: 2px; height: 28px }
  .strip i { width: 5px; height: 3px; border-radius: 2px; background: var(--line) }
  .strip i[class] { background: currentColor }
  .time { width: 64px; text-align: right; font-variant-numeric: tabular-nums }`)

/** One bar a check, as tall as it was slow. */
function History({ checks }) {
  const shown = checks.slice(-SHOWN_CHECKS)
  const slowest = Math.max(1, ...shown.map(check => check.ms))
  const gaps = Array.from({ length: SHOWN_CHECKS - shown.length }, () => h('i'))
  const bars = shown.map(({ at, up, ms, note }) =>
    h('i', {
      className: up ? 'up' : 'down',
      title: `${new Date(at).toLocaleTimeString()}: ${note}, ${ms} ms`,
      style: { height: up ? 6 + (22 * ms) / slowest : 28 },
    }),
  )
  const label = `Up in ${shown.filter(check => check.up).length} of the last ${shown.length} checks`
  return h('div', { className: 'strip', role: 'img', 'aria-label': label }, ...gaps, ...bars)
}

function Site({ url, checks, onRemove }) {
  const last = checks.at(-1)
  const status = last ? (last.up ? 'Up' : 'Down') : 'Checking'
  return h(
    'li',
    null,
    h('span', { className: `status ${status.toLowerCase()}` }, status),
    h('span', { className: 'site' }, url, h('small', null, last?.note)),
    h(History, { checks }),
    h('span', { className: 'time' }, last && `${last.ms} ms`),
    h('button', { 'aria-label': `Remove ${url}`, onClick: onRemove }, 'Remove'),
  )
}

return {
  inject: ['slots', 'timer'],
  apply(ctx) {
    function Panel() {
      const [sites, setSites] = useState([])
      const [address, setAddress] = useState('')
      const [problem, setProblem] = useState()
      const call = (method, args) => host.call(method, args).then(setSites, error => setProblem(error.message))
      useEffect(() => {
        call('report')
        return ctx.interval(() => call('report'), 2000)
      }, [])

      function add(event) {
        event.preventDefault()
        setProblem(undefined)
        setAddress('')
        call('watch', { url: address.trim() })
      }

      const field = { type: 'url', required: true, 'aria-label': 'Address', placeholder: 'https://example.com' }
      const row = site => h(Site, { ...site, key: site.url, onRemove: () => call('forget', { url: site.url }) })
      return h(
        'div',
        null,
        h(
          'form',
          { onSubmit: add },
          h('input', { ...field, value: address, onChange: event => setAddress(event.target.value) }),
          h('button', null, 'Watch'),
        ),
        problem && h('p', { role: 'alert' }, problem),
        sites.length > 0 ? h('ul', null, sites.map(row)) : h('p', { className: 'empty' }, 'Nothing is being watched.'),
      )
    }
    ctx.slots.register({ name: 'panel' }, Panel)
  },
}
