import { expect } from 'vitest'
import { openPage, setUp } from './support.js'

export const poll = read => expect.poll(read, { timeout: 15_000 })

/** A browser half that shows, as JSON, what `body` returns. */
export const showing = body => `return async ctx => {
  const refusal = async work => { try { await work(); return 'allowed' } catch (error) { return error.message } }
  const text = JSON.stringify(await (async () => { ${body} })())
  ctx.slots.register({ name: 'panel' }, () => React.createElement('output', null, text))
}`

/** A browser half whose `apply` is `body`, with `h`, `mount(slot, View)` and `json(value)` in scope. */
export const applying = body => `const h = React.createElement
const json = value => h('output', null, JSON.stringify(value))
return { inject: ['slots', 'locale', 'theme'], async apply(ctx) {
  const mount = (slot, View) => ctx.slots.inject(slot.name, () => ctx.slots.register(slot, View))
  ${body}
} }`

/** A console whose packages the test defines and starts. `open` opens its page. */
export async function setUpPackages(options?) {
  const all = await setUp(options)
  const { packages } = all.chat.controls
  const define = (name, code, pluginId) =>
    packages.define({ name, purpose: 'A test.', code, ...(pluginId ? { pluginId } : { idPrefix: 'test' }) })
  async function start(name, code, pluginId) {
    const ids = await define(name, code, pluginId)
    await packages.run({ ...ids, mode: pluginId ? 'update' : 'run' })
    return ids
  }
  async function open(view = 'plugins', options?) {
    const { page } = await openPage(`${all.url}#${view}`, options)
    const card = name => page.getByRole('article', { name, exact: true })
    const frame = name => page.frameLocator(`iframe[title="${name}"]`)
    const shown = async name => JSON.parse(await frame(name).locator('output').textContent())
    const height = name =>
      card(name)
        .locator('.window')
        .evaluate(box => box.clientHeight)
    return { page, card, frame, shown, height }
  }
  return { ...all, packages, define, start, open }
}
