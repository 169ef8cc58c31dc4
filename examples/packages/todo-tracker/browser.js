const { createElement: h, useEffect, useState } = React

styles.insert(`
  form { display: flex; align-items: center; gap: 8px; margin-top: 8px }
  form a { margin-left: auto }
  p { margin: 8px 0 0 }`)

function Panel() {
  const [hasToken, setHasToken] = useState()
  const [token, setToken] = useState('')
  const [outcome, setOutcome] = useState('')
  useEffect(() => void host.call('hasToken').then(setHasToken), [])

  function submit(event) {
    event.preventDefault()
    const work = hasToken
      ? host.call('send').then(count => setOutcome(`Sent ${count}.`))
      : host.call('setToken', token).then(setHasToken)
    work.catch(error => setOutcome(error.message))
  }

  const field = { type: 'password', required: true, 'aria-label': 'Token', placeholder: 'The tracker’s token' }
  return h(
    'div',
    null,
    // Root-relative addresses lead to the host half's routes.
    h('img', { src: '/todos/chart.svg', alt: 'Comments by kind', width: 320, height: 68 }),
    h(
      'form',
      { onSubmit: submit },
      hasToken === false && h('input', { ...field, value: token, onChange: event => setToken(event.target.value) }),
      hasToken !== undefined && h('button', null, hasToken ? 'Send to the tracker' : 'Save'),
      h('a', { href: '/todos/list' }, 'Open the list'),
    ),
    h('p', { role: 'status' }, outcome),
  )
}

return { inject: ['slots'], apply: ctx => ctx.slots.register({ name: 'panel' }, Panel) }
