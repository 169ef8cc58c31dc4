// Runs in a process of its own, because on Node 20 the fault that it looks for ends the process.
import { AsyncLocalStorage } from 'node:async_hooks'
import { createOda } from '../dist/index.js'
import { halfWith } from './halves.mjs'

const user = new AsyncLocalStorage()
const oda = await createOda({ limits: { syncMs: 500, spares: 0 }, log() {} })
oda.provide('session', { user: () => user.getStore() })
const other = oda.chat()
await halfWith(other, 'async () => (await 1, ctx.session.user())')

for (const before of ['', 'await 1', 'await ctx.timeout(1)']) {
  const chat = oda.chat()
  await halfWith(chat, `async () => { ${before}; for (;;) ctx.session.user() }`)
  let failedAs
  chat.subscribe(({ status }) => status?.state === 'failed' && (failedAs ??= user.getStore()))
  const [aborted, { text }] = await Promise.all([
    user.run('alice', async () => `${(await chat.call('probe')).code} as ${user.getStore()}`),
    user.run('bob', () => other.call('probe')),
  ])
  await chat.close()
  console.log(`failed as ${failedAs}; ${aborted}; the other chat as ${text}`)
}
await oda.close()
