import assert from 'node:assert/strict'
import type { Definition } from '@oda/types'
import { benchCase, type Case, tool, UNPARSABLE } from './bench.js'

const good = { name: 'Notes', purpose: 'Keeps notes.', code: { browser: 'panel' }, idPrefix: 'notes' }

const refused: [Definition, string][] = [
  [{ name: undefined }, 'DEFINITION_NAME_MISSING'],
  [{ name: ' \n' }, 'DEFINITION_NAME_MISSING'],
  [{ purpose: undefined }, 'DEFINITION_PURPOSE_MISSING'],
  [{ purpose: '' }, 'DEFINITION_PURPOSE_MISSING'],
  [{ code: undefined }, 'DEFINITION_CODE_MISSING'],
  [{ code: { host: ' ', browser: '' } }, 'DEFINITION_CODE_MISSING'],
  [{ code: { browser: 'one', client: 'another' } }, 'DEFINITION_BROWSER_HALF_TWICE'],
  [{ idPrefix: undefined }, 'DEFINITION_PLUGIN_MISSING'],
  [{ pluginId: 'notes-1' }, 'DEFINITION_PLUGIN_AMBIGUOUS'],
  ...['', 'ab', 'abcdefg', 'Notes', 'ab1', 'a-b', 'café', 'abc\n'].map((idPrefix): [Definition, string] => [
    { idPrefix },
    'DEFINITION_PREFIX_INVALID',
  ]),
]

export const definitionCases: Case[] = [
  benchCase('code.client is another name for code.browser', async ({ packages }) => {
    for (const browser of [undefined, '', 'panel']) {
      const { pluginId } = await packages.define({ ...good, code: { browser, client: 'panel' } })
      assert.deepEqual(packages.inspect(pluginId).versions[0]?.code, { browser: 'panel' })
    }
  }),

  benchCase('a refused definition names its fault and leaves nothing', async ({ packages, events }) => {
    for (const [fault, code] of refused)
      await assert.rejects(packages.define({ ...good, ...fault }), { code })
    for (const half of ['host', 'browser']) {
      const code = { ...good.code, [half]: UNPARSABLE }
      await assert.rejects(packages.define({ ...good, code }), { message: `${half} does not parse` })
    }
    assert.deepEqual([packages.list(), events], [[], []])
  }),

  benchCase('ids carry the prefix, and never come twice in a registry', async ({ packages }, bench) => {
    const first = await packages.define(good)
    assert.match(`${first.pluginId} ${first.packageId}`, /^notes-\d+ pkg-\d+$/)
    await packages.remove(first.pluginId)
    const all = [first, await packages.define(good), await bench.chat().packages.define(good)]
    assert.equal(new Set(all.flatMap(ids => [ids.pluginId, ids.packageId])).size, 6)
  }),

  benchCase('a version cannot be changed through what went in or came out', async ({ packages }) => {
    const code = { browser: 'panel' }
    const defining = packages.define({ ...good, code })
    code.browser = 'changed'
    const ids = await defining
    packages.checkStart({ ...ids, mode: 'run' }).code.browser = 'changed'
    for (const version of packages.inspect(ids.pluginId).versions) version.code.browser = 'changed'
    assert.deepEqual(packages.inspect(ids.pluginId).versions[0]?.code, { browser: 'panel' })
  }),

  benchCase('a package with only a browser half starts', async chat => {
    const receipt = await chat.run(await chat.packages.define(good))
    assert.deepEqual(receipt, { state: 'running', tools: [], handlers: [], waitingFor: [] })
  }),

  benchCase(
    'a wrong mode or version is refused by run and checkStart alike, and changes nothing',
    async chat => {
      const one = await chat.define({ apply: scope => scope.registerTool(tool('one')) })
      const two = await chat.define({}, one)
      const refuses = async (ids: typeof one, mode: 'run' | 'update', expected: object): Promise<void> => {
        const before = [chat.packages.list(), chat.events.length]
        assert.throws(() => chat.packages.checkStart({ ...ids, mode }), expected)
        await assert.rejects(chat.run(ids, mode), expected)
        assert.deepEqual([chat.packages.list(), chat.events.length], before)
      }
      await refuses(two, 'update', {
        message: `plugin "${one.pluginId}" has no successful version yet; start "${two.packageId}" with mode "run"`,
      })
      await chat.run(one)
      await refuses(one, 'update', {
        message: `package "${one.packageId}" is already current; use mode "run"`,
      })
      await refuses(two, 'run', {
        message: `package "${two.packageId}" differs from current "${one.packageId}"; use mode "update"`,
      })
      await refuses({ ...one, packageId: (await chat.define({})).packageId }, 'run', {
        code: 'PACKAGE_UNKNOWN',
      })
      assert.equal(chat.packages.checkStart({ ...two, mode: 'update' }).packageId, two.packageId)
      assert.equal(chat.status(one).current, one.packageId)
    },
  ),

  benchCase("a removed id, and another chat's, is lost in every operation", async (chat, bench) => {
    const removed = await chat.start({})
    await chat.packages.remove(removed.pluginId)
    const other = bench.chat()
    const foreign = await other.start({})
    const { packages } = chat
    for (const ids of [removed, foreign]) {
      const { pluginId } = ids
      const message = `no dynamic plugin "${pluginId}" in this process — it may have been removed or lost when DataMind Oda restarted. Definitions do not survive a restart; create the package and start it again.`
      await assert.rejects(chat.define({}, ids), { message })
      await assert.rejects(chat.run(ids), { message })
      await assert.rejects(packages.stop(pluginId), { message })
      await assert.rejects(packages.remove(pluginId), { message })
      await assert.rejects(packages.callHandler(pluginId, 'any'), { message })
      assert.throws(() => packages.inspect(pluginId), { message })
      assert.throws(() => packages.checkStart({ ...ids, mode: 'run' }), { message })
      assert.throws(() => packages.reportBrowserError(ids, { message: 'oops' }), { message })
    }
    assert.deepEqual([packages.list(), other.status(foreign).state], [[], 'running'])
  }),
]
