import fc from 'fast-check'
import { expect, test } from 'vitest'
import { assertProperty } from '../../../test/property.js'
import { Bench, type BenchChat, eventually, type FakeHalf, never, tool } from '../src/conformance/bench.js'
import { createPluginRegistry } from '../src/index.js'

/** Three plugins in a chain: each provides `s<n>`, and may need the one before it, or for the first, `outer`. */
const PLUGINS = [0, 1, 2]
const VERSIONS = [0, 1, 2]
const needOf = (plugin: number) => (plugin === 0 ? 'outer' : `s${plugin - 1}`)
const turn = () => new Promise(resolve => setImmediate(resolve))

const index = fc.nat(2)
const command = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({ op: fc.constantFrom('run', 'update'), plugin: index, version: index }),
  },
  { weight: 2, arbitrary: fc.record({ op: fc.constant('stop'), plugin: index }) },
  { weight: 1, arbitrary: fc.record({ op: fc.constant('remove'), plugin: index }) },
  { weight: 3, arbitrary: fc.record({ op: fc.constantFrom('provide', 'withdraw') }) },
)
/** `pause` is what passes before the next command: nothing, a microtask, or a turn of the event loop. */
const commands = fc.array(fc.tuple(command, fc.nat(2)), { maxLength: 40, size: 'max' })
const shapes = (...faults: string[]) =>
  fc.array(fc.record({ needs: fc.boolean(), slow: fc.boolean(), fault: fc.constantFrom(...faults) }), {
    minLength: 9,
    maxLength: 9,
  })

type Command = typeof command extends fc.Arbitrary<infer T> ? T : never
type Shape = { needs: boolean; slow: boolean; fault: string }

/** What each operation does if it has the registry to itself. */
class Model {
  outer = false
  plugins = PLUGINS.map(() => ({ state: 'defined', current: undefined as number | undefined }))
  constructor(readonly shapes: Shape[]) {}

  step(command: Command): string {
    if (!('plugin' in command)) {
      this.outer = command.op === 'provide'
      return 'ok'
    }
    const plugin = this.plugins[command.plugin]
    if (plugin.state === 'removed') return 'PLUGIN_UNKNOWN'
    if (!('version' in command)) {
      if (command.op === 'remove') plugin.state = 'removed'
      else if (plugin.state === 'live') plugin.state = 'stopped'
      return 'ok'
    }
    const { op, version } = command
    if (op === 'update' && plugin.current === undefined) return 'START_NO_SUCCESSFUL_VERSION'
    if (op === 'update' && plugin.current === version) return 'START_ALREADY_CURRENT'
    if (op === 'run' && (plugin.current ?? version) !== version) return 'START_DIFFERS_FROM_CURRENT'
    if (this.shapes[command.plugin * 3 + version].fault === 'none') {
      Object.assign(plugin, { state: 'live', current: version })
      return 'ok'
    }
    if (plugin.state === 'live') return 'UPDATE_ROLLED_BACK'
    plugin.state = 'failed'
    return 'START_FAILED'
  }

  statuses() {
    let provided = this.outer
    return this.plugins.flatMap(({ state, current }, at) => {
      const runs = state === 'live' && (provided || !this.shapes[at * 3 + (current ?? 0)].needs)
      provided = runs
      if (state === 'removed') return []
      const shown = state === 'live' ? (runs ? 'running' : 'parked') : state
      return [{ state: shown, current, tools: runs ? [`t${at}v${current}`] : [] }]
    })
  }
}

/** Plays commands against a real registry, with halves that watch for overlaps and leaks. */
class Play {
  bench = new Bench(options => createPluginRegistry({ ...options, limits: this.limits() }))
  chat: BenchChat = this.bench.chat()
  /** Every body and apply whose cleanup has not finished. */
  open = new Set<string>()
  violations: string[] = []
  ids: { pluginId: string; packageId: string }[][] = []
  withdraw: (() => void) | undefined

  limits() {
    return { startGraceMs: 60_000, settleMs: 60_000 }
  }

  half(plugin: number, version: number, { needs, slow, fault }: Shape): FakeHalf {
    const enter = async (part: string, scope: Parameters<NonNullable<FakeHalf['body']>>[0]) => {
      const key = `${part} ${plugin}`
      if (this.open.has(key)) this.violations.push(`two of ${key}`)
      this.open.add(key)
      if (part === 'apply' && needs) this.open.add(`user of s${plugin - 1}`)
      scope.defer(async () => {
        if (part === 'apply' && this.open.has(`user of s${plugin}`))
          this.violations.push(`s${plugin} went first`)
        if (slow) await turn()
        if (part === 'apply') this.open.delete(`user of s${plugin - 1}`)
        this.open.delete(key)
      })
      if (slow) await turn()
      if (fault === `${part} throws`) throw new Error('boom')
      if (fault === `${part} hangs`) await never()
    }
    return {
      inject: needs ? [needOf(plugin)] : [],
      body: scope => enter('body', scope),
      async apply(scope) {
        scope.provide(`s${plugin}`, {})
        await enter('apply', scope)
        scope.registerTool(tool(`t${plugin}v${version}`))
      },
    }
  }

  async play(shapes: Shape[], commands: [Command, number][]) {
    for (const plugin of PLUGINS) {
      const line = (this.ids[plugin] = [] as (typeof this.ids)[number])
      for (const version of VERSIONS) {
        line.push(await this.chat.define(this.half(plugin, version, shapes[plugin * 3 + version]), line[0]))
      }
    }
    const outcomes = []
    for (const [command, pause] of commands) {
      outcomes.push(
        Promise.resolve(this.send(command)).then(
          () => 'ok',
          error => error.code,
        ),
      )
      if (pause > 0) await (pause === 1 ? Promise.resolve() : turn())
    }
    return outcomes
  }

  send(command: Command) {
    if ('version' in command) return this.chat.run(this.ids[command.plugin][command.version], command.op)
    if ('plugin' in command) return this.chat.packages[command.op](this.ids[command.plugin][0].pluginId)
    if (command.op === 'provide') this.withdraw ??= this.bench.registry.provide('outer', { open: () => ({}) })
    else {
      this.withdraw?.()
      this.withdraw = undefined
    }
    return undefined
  }

  expectNothingLeft() {
    expect([this.violations, [...this.open], [...this.chat.tools.keys()]]).toEqual([[], [], []])
    expect(this.chat.packages.services().filter(service => service.pluginId)).toEqual([])
  }
}

test('overlapping operations have the outcomes, and end in the state, of the same ones done in turn', async () => {
  const property = fc.asyncProperty(
    shapes('none', 'none', 'none', 'body throws'),
    commands,
    async (shapes, commands) => {
      const model = new Model(shapes)
      const real = new Play()
      const outcomes = await Promise.all(await real.play(shapes, commands))
      expect(outcomes).toEqual(commands.map(([command]) => model.step(command)))
      await eventually(() => real.chat.packages.list().every(({ state }) => state !== 'starting'))
      const listed = real.chat.packages.list()
      const statuses = listed.map(({ state, current, packageIds, tools }) => ({
        state,
        current: current === undefined ? undefined : packageIds.indexOf(current),
        tools,
      }))
      expect(statuses).toEqual(model.statuses())
      expect([...real.chat.tools.keys()].sort()).toEqual(statuses.flatMap(({ tools }) => tools))
      const changes = real.chat.events.flatMap(event =>
        event.type === 'package-changed' ? [event.status] : [],
      )
      expect(listed.map(({ pluginId }) => changes.findLast(heard => heard.pluginId === pluginId))).toEqual(
        listed,
      )
      await real.bench.close()
      real.expectNothingLeft()
    },
  )
  await assertProperty(property, { seed: 3, numRuns: 500 })
})

class ImpatientPlay extends Play {
  override limits() {
    return { startGraceMs: 1, settleMs: 1 }
  }
}

test('whatever throws or hangs, a last stop of each plugin settles every operation and leaves nothing', async () => {
  const faults = shapes('none', 'none', 'none', 'body throws', 'apply throws', 'body hangs', 'apply hangs')
  const stops = PLUGINS.map((plugin): [Command, number] => [{ op: 'stop', plugin }, 0])
  const property = fc.asyncProperty(faults, commands, async (shapes, commands) => {
    const real = new ImpatientPlay()
    expect(await Promise.all(await real.play(shapes, [...commands, ...stops]))).not.toContain(undefined)
    for (const { state } of real.chat.packages.list())
      expect(['defined', 'stopped', 'failed']).toContain(state)
    real.expectNothingLeft()
  })
  await assertProperty(property, { seed: 3, numRuns: 300 })
})
