import assert from 'node:assert/strict'
import { packageIdsSchema } from '@oda/protocol'
import type { Chat } from '@oda/runtime'
import { describe, marked } from '../marked.js'
import type { Part } from '../part.js'
import { assertFails, call, inEachMode, type Rig, returned } from '../rig.js'

const hostHalf = (version: number, last = ''): string => `const ballast = new Array(20_000).fill(${version})
return {
  inject: ['timer', 'subprocess'],
  apply(ctx) {
    const sleep = () => ctx.subprocess.spawn({
      argv: ['sleep', '900'],
      stdio: { stdin: 'ignore', stdout: { maxBytes: 100 }, stderr: { maxBytes: 100 } },
    })
    ctx.interval(() => ballast.reverse(), 5)
    harness.handle('version', () => ballast[0])
    harness.registerTool(ctx, harness.defineTool({
      name: 'sleeper',
      description: 'Starts a process that would outlive the package.',
      parameters: {},
      output: { schema: { type: 'integer' }, render: (args, n) => [{ type: 'text', text: String(n) }] },
      execute: () => (sleep(), ballast[0]),
    }))
    ${last}
  },
}`

async function define(chat: Chat, host: string, pluginId?: string): Promise<{ pluginId: string }> {
  const which = pluginId === undefined ? { idPrefix: 'soak' } : { pluginId }
  const definition = { name: 'Sleeper', purpose: 'Leave things to clean up.', code: { host }, ...which }
  return packageIdsSchema.parse(await call(chat, 'package_define', definition))
}

/** Resolves to the id of a running package with the tool `sleeper`. */
export async function startPackage(chat: Chat): Promise<string> {
  const ids = await define(chat, hostHalf(1))
  await call(chat, 'package_run', { ...ids, mode: 'run' })
  return ids.pluginId
}

async function cycle(rig: Rig, chat: Chat): Promise<void> {
  const tools = chat.tools().length
  const pluginId = await startPackage(chat)
  const fromProgram = rig.random.below(10) === 0
  assert.equal(await (fromProgram ? returned(chat, 'return tools.sleeper()') : call(chat, 'sleeper', {})), 1)

  const fails = rig.random.below(3) === 0
  const next = await define(chat, hostHalf(2, fails ? `sleep(); throw new Error('no start')` : ''), pluginId)
  const update = { ...next, mode: 'update' }
  if (fails) assertFails(await chat.call('package_run', update), /no start/)
  else await call(chat, 'package_run', update)
  assert.equal(await chat.callHandler(pluginId, 'version'), fails ? 1 : 2)
  assert.equal(await call(chat, 'sleeper', {}), fails ? 1 : 2)

  if (rig.random.below(2) === 0) await call(chat, 'package_stop', { pluginId })
  await call(chat, 'package_remove', { pluginId })
  assert.equal(chat.tools().length, tools)
  assertNoSleeper(rig)
  rig.count('cycles')
  if (fails) rig.count('updates that failed and were undone')
}

function assertNoSleeper({ mark }: Rig): void {
  const sleepers = marked(mark).filter(({ argv }) => argv.at(-1) === '900')
  assert.deepEqual(sleepers.map(describe), [], 'a process outlived its package')
}

export const packageCycles: Part = {
  rounds: { short: 2, full: 10 },
  round: rig =>
    inEachMode(rig, async chat => {
      for (let n = 0; n < (rig.short ? 4 : 20); n++) await cycle(rig, chat)
      // This one is left for the chat to end.
      await startPackage(chat)
      await call(chat, 'sleeper', {})
    }),
}
