import assert from 'node:assert/strict'
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import type { Chat } from '@oda/runtime'
import { lasting } from '../leaks.js'
import type { Part } from '../part.js'
import { withPulse } from '../pulse.js'
import { assertWorks, call, type Rig } from '../rig.js'
import { startPackage } from './package-cycles.js'

const SYNC_MS = 5000
const LONGEST_STALL_MS = 250
const MOST_GROWTH_MIB = 128
const AT_ONCE = 4

const OUT_OF_MEMORY = /ran out of memory \(limits\.halvesMiB is 256\), and "bad-\d+" had taken most of it/
const ABORTED = /blocked for longer than 5000 ms/

interface Misdeed {
  /** Runs on an interval, with `ctx` and a list named `kept` in scope. */
  readonly tick: string
  /** What its package has on record at some point. */
  readonly error?: RegExp
}

const MISDEEDS: Readonly<Record<string, Misdeed>> = {
  'fills the heap': { tick: 'for (;;) kept.push(new Array(100_000).fill(0.5))', error: OUT_OF_MEMORY },
  'fills buffers': { tick: 'kept.push(new Uint8Array(8e6).fill(1))', error: OUT_OF_MEMORY },
  loops: { tick: 'for (;;);', error: ABORTED },
  hogs: { tick: `for (const until = Date.now() + ${SYNC_MS - 500}; Date.now() < until; );` },
  'floods rejections': {
    tick: `if (!kept.length) for (kept.push(0); kept[0]++ < 40_000; ) Promise.reject(new Error('unheard'))`,
    error: /unheard/,
  },
  'floods the log': { tick: `for (let n = 0; n < 5000; n++) console.log('line', n, 'x'.repeat(n))` },
  'floods listeners': {
    tick: `for (let n = 0; n < 200; n++) ctx.on('event', () => {})`,
    error: /at most 10000/,
  },
  'floods a service': {
    tick: `if (kept.length < 500) for (let n = 0; n < 500; n++) kept.push(ctx.mirror.echo('x'.repeat(100_000)).then(() => kept.pop()))`,
  },
  'floods calls': {
    tick: `if (kept.length < 16) ctx.tools.call('sink', { text: 'x'.repeat(kept.push(0) * 200_000) }).finally(() => kept.pop())`,
  },
  'passes large values': {
    tick: `if (!kept.length) ctx.tools.call('sink', { rows: Array.from({ length: kept.push(0) * 20_000 }, (_, id) => ({ id })) }).finally(() => kept.pop())`,
  },
  'hogs a file': {
    tick: `ctx.fs.writeText('shared', 'hog').catch(() => {}); for (const until = Date.now() + 2000; Date.now() < until; );`,
  },
  'starts many processes': {
    tick: `if (kept.length < 60) kept.push(ctx.subprocess.spawn({ argv: ['sleep', '600'] }))`,
  },
  'leaves output unread': {
    tick: `if (!kept.length) kept.push(ctx.subprocess.spawn({ argv: ['yes'], stdio: { stdout: 'pipe' } }))`,
  },
}

const sink = { name: 'sink', description: 'Takes its time.', execute: () => delay(100, null) }

async function misbehave(rig: Rig, name: string, { tick, error }: Misdeed): Promise<void> {
  const chat = rig.oda.chat({ toolMode: 'direct', mode: 'workspace-write', tools: [sink] })
  const { packages } = chat.controls
  const host = `const kept = []
    return { inject: ['timer', 'fs', 'subprocess', 'mirror'], apply: ctx => void ctx.interval(() => { ${tick} }, 10) }`
  const ids = await packages.define({ name, purpose: 'Misbehave.', idPrefix: 'bad', code: { host } })
  await packages.run({ ...ids, mode: 'run' })
  const errors = (): string[] => packages.inspect(ids.pluginId).errors.map(({ message }) => message)
  if (error) {
    const missing = (): string[] => (errors().some(text => error.test(text)) ? [] : [name, ...errors()])
    assert.deepEqual(await lasting(missing), [])
  } else await delay(rig.short ? 1000 : 10_000)
  await chat.close()
  rig.count(`halves that ${name.replace(/(?<=ss)es\b|s\b/, '')}`)
}

/** Keeps using its own package and running programs, until `isDone`. */
async function behave(rig: Rig, chat: Chat, isDone: () => boolean): Promise<void> {
  do {
    const pluginId = await startPackage(chat)
    assert.equal(await call(chat, 'sleeper', {}), 1)
    await assertWorks(chat)
    await call(chat, 'write_file', { path: 'shared', content: 'good' })
    for (let n = 0; n < 20; n++) assert.equal(await chat.callHandler(pluginId, 'version'), 1)
    await call(chat, 'package_remove', { pluginId })
    rig.count('turns of well-behaved chats')
  } while (!isDone())
  await chat.close()
}

export const halves: Part = {
  rounds: { short: 2, full: 10 },
  halves: 'process',
  limits: { syncMs: SYNC_MS, halvesMiB: 256 },
  async round(rig) {
    const withdraw = rig.oda.provide('mirror', { echo: (text: string) => text })
    const waiting = Object.entries(MISDEEDS)
    let left = waiting.length
    const takeTurns = async (): Promise<void> => {
      while (waiting.length > 0) {
        for (const [name, misdeed] of waiting.splice(rig.random.below(waiting.length), 1))
          await misbehave(rig, name, misdeed).finally(() => left--)
      }
    }
    const { stallMs, growthMiB } = await withPulse(() =>
      Promise.all([
        ...Array.from({ length: AT_ONCE }, takeTurns),
        ...[1, 2].map(() => behave(rig, rig.oda.chat({ mode: 'workspace-write' }), () => left === 0)),
      ]),
    )
    withdraw()
    // A half that is killed in the middle of a write leaves its draft.
    for (const name of readdirSync(rig.workspace))
      if (/^shared$|^\.oda-.*\.tmp$/.test(name)) rmSync(join(rig.workspace, name))
    assert.ok(stallMs < LONGEST_STALL_MS, `the host stalled for ${Math.round(stallMs)} ms`)
    assert.ok(growthMiB < MOST_GROWTH_MIB, `the host grew by ${Math.round(growthMiB)} MiB in a round`)
    rig.most('longest stall, ms', stallMs)
    rig.most('most growth in a round, MiB', growthMiB)
  },
}
