import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { createOda } from '../src/index.js'
import { definition, PLACES, plugin, toolOf, withPackages } from './with-packages.js'

/** Gives a function that runs `body` in a new package of `chat`, with the service as `c`. */
function usingIn(chat) {
  return async body => {
    const host = plugin(toolOf('use', `async () => { const c = ctx.credentials; ${body} }`), ['credentials'])
    const { value: ids } = await chat.call('package_define', definition(host))
    await chat.call('package_run', { ...ids, mode: 'run' })
    const result = await chat.call('use')
    await chat.call('package_stop', { pluginId: ids.pluginId })
    return result.isError ? result.text : result.value
  }
}

describe.each(PLACES)('credentials with halves in the %s', halves => {
  async function opened(options) {
    const made = await withPackages({
      halves,
      credentials: { LISTED: 'listed-value', EMPTY: '', NONE: undefined },
      ...options,
    })
    return { ...made, use: usingIn(made.chat) }
  }

  test('are those that the user listed, and never the environment', async () => {
    vi.stubEnv('ONLY_IN_ENV', 'not-for-packages')
    onTestFinished(() => void vi.unstubAllEnvs())
    const { use } = await opened()
    const absent = ['none', { configured: false, writable: true }]
    expect(
      await use(`return Promise.all(['LISTED', 'ONLY_IN_ENV', 'EMPTY', 'NONE', 'constructor'].map(
        async ref => [(await c.resolve(ref)) ?? 'none', await c.describe(ref)]))`),
    ).toEqual([
      [
        { value: 'listed-value', source: 'env' },
        { configured: true, source: 'env', writable: false },
      ],
      ...Array.from({ length: 4 }, () => absent),
    ])
  })

  test('can be set and unset, in the order of the calls, and outlast their package', async () => {
    const { use } = await opened()
    expect(
      await use(`c.set('A', 'first-value'); c.set('A', 'second-value'); return c.describe('A')`),
    ).toEqual({
      configured: true,
      source: 'file',
      writable: true,
    })
    expect(await use(`return c.resolve('A')`)).toEqual({ value: 'second-value', source: 'file' })
    expect(await use(`await c.unset('A'); await c.unset('A'); return typeof (await c.resolve('A'))`)).toBe(
      'undefined',
    )
  })

  test('refuse what cannot be kept, by rejecting', async () => {
    const { use } = await opened()
    const notWritable = expect.stringContaining(
      'the credential LISTED is one that the user listed under credentials',
    )
    expect(
      await use(`for (let n = 0; n < 100; n++) await c.set('N' + n, 'value-' + n)
        return Promise.all([c.set('LISTED', 'x'), c.unset('LISTED'), c.set('A', ''), c.set('A', 'x'.repeat(16385)), c.resolve('a b'),
          c.set('MORE', 'x'), c.set('N1', 'replaced')].map(call => call.then(() => 'done', error => error.message)))`),
    ).toEqual([
      notWritable,
      notWritable,
      expect.stringContaining('value: expected text that is not empty; unset removes a credential'),
      expect.stringContaining('value: expected at most 16384 characters'),
      expect.stringContaining('ref: expected a name like that of an environment variable'),
      'the credential MORE was not set, because 100 are set already. Remove one with credentials.unset.',
      'done',
    ])
  })

  test('are taken out of errors, records, events, the log and package_inspect, also once replaced', async () => {
    const { use, chat, log, events } = await opened()
    const text = await use(`const own = ['own', 'value'].join('-')
      await c.set('A', own)
      await c.set('A', 'another-one')
      const both = own + ' ' + (await c.resolve('LISTED')).value
      console.log('x'.repeat(8188) + own)
      console.log(both)
      throw new Error(both)`)
    expect(text).toBe('Error: [secret] [secret]')
    expect(await use(`return (await c.resolve('LISTED')).value`)).toBe('listed-value')
    const inspected = await chat.call('package_inspect', { pluginId: 'test-1' })
    expect(log).toContain('[test-1] [secret] [secret]')
    expect(JSON.stringify([inspected, log, events, chat.controls.history()])).not.toMatch(/own-|listed-value/)
  })

  test('are masked as console.log prints them inside an object', async () => {
    const PEM = Array.from({ length: 4 }, (_, line) => `line-${line}-of-a-private-key-that-is-long`).join(
      '\n',
    )
    const { use, log } = await opened({ credentials: { PEM, QUOTED: 'private\\"value' } })
    await use(`console.log(await c.resolve('PEM'), await c.resolve('QUOTED')); return 1`)
    expect(log.join()).toContain('[secret]')
    expect(log.join()).not.toContain('private')
  })

  test("are masked in the question about a package's call, and reach the tool whole", async () => {
    const asked = []
    const { use } = await opened({ policy: { echo: 'ask' }, approve: ({ args }) => asked.push(args) > 0 })
    const body = `return ctx.tools.call('echo', { auth: 'Bearer ' + (await c.resolve('LISTED')).value })`
    expect(await use(body)).toEqual({ auth: 'Bearer listed-value' })
    expect(asked.at(-1)).toEqual({ auth: 'Bearer [secret]' })
    await use(`return ctx.tools.call('echo', { [(await c.resolve('LISTED')).value]: 1 })`)
    expect(asked.at(-1)).toEqual({ '[secret]': 1 })
  })

  test("are masked in the error that a handler's caller gets", async () => {
    const { chat, start } = await opened()
    const handler =
      "async () => { throw new Error('401 for ' + (await ctx.credentials.resolve('LISTED')).value) }"
    const { pluginId } = await start(plugin(`harness.handle('ask', ${handler})`, ['credentials']))
    await expect(chat.callHandler(pluginId, 'ask')).rejects.toThrow(/^401 for \[secret\]$/)
  })

  test('stay secret while they are set, however often another is replaced', async () => {
    const { use } = await opened()
    expect(
      await use(`await c.set('KEPT', 'kept-value')
        for (let n = 0; n < 150; n++) await c.set('ROTATED', 'rotated-' + n)
        throw new Error('kept-value rotated-148')`),
    ).toBe('Error: [secret] [secret]')
  })

  test('that one chat set are neither given to another nor masked in it', async () => {
    const { use, oda } = await opened()
    await use(`await c.set('A', 'of-the-first'); return null`)
    expect(await usingIn(oda.chat())(`throw new Error('of-the-first ' + (await c.resolve('A')))`)).toBe(
      'Error: of-the-first undefined',
    )
  })

  test("go to the app's store, which can keep users apart", async () => {
    const kept = new Map()
    const credentialStore = {
      get: async (name, { context }) => kept.get(`${context}/${name}`),
      set: (name, value, { context }) => kept.set(`${context}/${name}`, value),
      delete: (name, { context }) => kept.delete(`${context}/${name}`),
    }
    const { oda } = await opened({ credentialStore })
    const as = context => usingIn(oda.chat({ context }))
    await as('ann')(`await c.set('A', 'of-ann-alone'); return null`)
    const tell = `throw new Error(String((await c.resolve('A'))?.value))`
    expect([await as('ann')(tell), await as('bob')(tell)]).toEqual(['Error: [secret]', 'Error: undefined'])
    expect([...kept]).toEqual([['ann/A', 'of-ann-alone']])
  })

  test("give way to the app's service of that name", async () => {
    const { use, oda } = await opened()
    oda.provide('credentials', { resolve: ref => `the app's ${ref}` })
    expect(await use(`return c.resolve('LISTED')`)).toBe("the app's LISTED")
  })
})

test('createOda names a wrong credential or store', async () => {
  await expect(createOda({ credentials: { 'a b': 'x' } })).rejects.toThrow(
    'credentials.a b: expected a name like that of an environment variable',
  )
  await expect(createOda({ credentialStore: { get() {} } })).rejects.toThrow(
    'credentialStore: expected an object with the methods get, set and delete',
  )
})
