import assert from 'node:assert/strict'
import type { Restriction } from '@oda/protocol'
import { type Case, defineCase, type Fixture, node, run, sh } from './fixture.js'

/** A confinement that does not declare the cap is never given it, and passes. */
const capCase = (cap: Restriction, name: string, check: (fixture: Fixture) => Promise<void>): Case =>
  defineCase(name, async fixture => {
    if (fixture.confinement.enforces?.includes(cap)) await check(fixture)
  })

/** Starts shell code in a session of its own, from a parent that exits at once. */
const orphaned = (script: string): string =>
  `child_process.spawn('/bin/sh', ['-c', ${JSON.stringify(`(${script}) &`)}, process.execPath], { detached: true, stdio: 'inherit' })`

/** Left alive, a process with this script speaks up. */
const outlast = 'setTimeout(console.log, 10000, "survived")'

export const capCases: readonly Case[] = (['read-only', 'full-access'] as const).flatMap(mode => [
  capCase(
    'memoryMiB',
    `${mode}: memoryMiB ends a command whose orphans pass it together`,
    async ({ prepare }) => {
      const sandbox = await prepare(mode, { memoryMiB: 160 })
      const hold = 'globalThis.held = Buffer.alloc(60 * 2 ** 20, 1)'
      const within = await run(sandbox, node(`${hold}; setTimeout(() => {}, 200)`))
      assert.deepEqual([within.exitCode, within.passed], [0, undefined])

      const holder = orphaned(`"$0" -e '${hold}; ${outlast}'`)
      const { passed, stdout } = await run(sandbox, node(`for (let n = 0; n < 3; n++) ${holder}; ${outlast}`))
      assert.deepEqual({ passed, stdout }, { passed: { name: 'memoryMiB', value: 160 }, stdout: '' })
    },
  ),

  capCase(
    'processes',
    `${mode}: processes counts the command and its children, and no more`,
    async ({ prepare }) => {
      const sandbox = await prepare(mode, { processes: 3 })
      const within = await run(sandbox, sh('sleep 0.2 & sleep 0.2 & wait'))
      assert.deepEqual([within.exitCode, within.passed], [0, undefined])

      const { passed, stdout } = await run(
        sandbox,
        sh('sleep 10 & sleep 10 & sleep 10 & wait; echo survived'),
      )
      assert.deepEqual({ passed, stdout }, { passed: { name: 'processes', value: 3 }, stdout: '' })
    },
  ),

  capCase('processes', `${mode}: processes counts orphans in other sessions`, async ({ prepare }) => {
    const script = `let n = 0; const next = () => ++n <= 5 && ${orphaned('exec sleep 10')}.on('exit', next); next(); ${outlast}`
    const { passed, stdout } = await run(await prepare(mode, { processes: 5 }), node(script))
    assert.deepEqual({ passed, stdout }, { passed: { name: 'processes', value: 5 }, stdout: '' })
  }),
])
