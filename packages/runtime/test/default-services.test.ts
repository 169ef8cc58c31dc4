import { basename } from 'node:path'
import { describe, expect, test } from 'vitest'
import { PLACES, plugin, toolOf, withPackages } from './with-packages.js'

const reader = plugin(toolOf('seen', 'async () => ctx.sessions.list()'), ['sessions'])
const provider = plugin(`ctx.provide('sessions', { list: () => 'of a package' })`)

describe.each(PLACES)('with halves in the %s', halves => {
  async function withReader() {
    const made = await withPackages({ halves })
    await made.start(reader)
    const seen = async () => (await made.chat.call('seen')).value
    return { ...made, seen, own: [expect.objectContaining({ id: made.chat.id })] }
  }

  test('sessions and workspaceRegistry tell at once of the own chat, and of no other', async () => {
    const before = Date.now()
    const { oda, chat, start } = await withPackages({ halves })
    oda.chat()
    const where = toolOf('where', '() => [...ctx.sessions.list(), ...ctx.workspaceRegistry.list()]')
    await start(plugin(where, ['sessions', 'workspaceRegistry']))
    const { value } = await chat.call('where')
    const { id } = chat
    const path = oda.workspace
    expect(value).toEqual([
      { id, header: { id, cwd: path, createdAt: expect.toSatisfy(at => at >= before && at <= Date.now()) } },
      { id: expect.any(String), path, title: basename(path), sessionIds: [id] },
    ])
  })

  test("a default service gives way to the app's, and returns after it", async () => {
    const { oda, seen, own } = await withReader()
    const withdraw = oda.provide('sessions', { list: () => 'of the app' }, { description: 'Ours.' })
    await expect.poll(seen).toBe('of the app')
    expect(
      (await oda.chat().call('package_service_list')).value.filter(({ name }) => name === 'sessions'),
    ).toEqual([{ name: 'sessions', description: 'Ours.' }])
    withdraw()
    await expect.poll(seen).toEqual(own)
  })

  test("a default service gives way to a package's, and returns after it", async () => {
    const { chat, start, seen, own } = await withReader()
    const { pluginId } = await start(provider)
    expect(await seen()).toBe('of a package')
    await chat.call('package_stop', { pluginId })
    expect(await seen()).toEqual(own)
  })

  test('a package can wrap the default that it replaces', async () => {
    const { start, seen, state } = await withReader()
    await start(plugin(`ctx.provide('sessions', { list: () => ctx.sessions.list().length })`, ['sessions']))
    expect([await seen(), state()]).toEqual([1, ['running', 'running']])
  })

  test("two packages that replace each other's defaults both keep running", async () => {
    const { start, state } = await withPackages({ halves })
    await start(plugin(`ctx.provide('sessions', {})`, ['workspaceRegistry']))
    await start(plugin(`ctx.provide('workspaceRegistry', {})`, ['sessions']))
    expect(state()).toEqual(['running', 'running'])
  })
})
