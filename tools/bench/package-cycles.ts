import assert from 'node:assert/strict'
import { packageIdsSchema } from '@oda/protocol'
import { type Chat, createOda } from '@oda/runtime'
import { beside, formatted, type Table } from './figures.js'
import { bareNode, median, timed } from './measure.js'

const CYCLES = 1000
const MIB = 1024 * 1024

const host = `return {
  inject: ['timer', 'subprocess'],
  apply(ctx) {
    ctx.interval(() => {}, 60_000)
    harness.handle('ping', () => null)
    harness.registerTool(ctx, harness.defineTool({
      name: 'sleeper',
      description: 'Starts a process that would outlive the package.',
      parameters: { seconds: { type: 'integer', required: true } },
      output: { schema: { type: 'integer' }, render: (args, pid) => [{ type: 'text', text: String(pid) }] },
      execute: ({ seconds }) => ctx.subprocess.spawn({
        argv: ['sleep', String(seconds)],
        stdio: { stdin: 'ignore', stdout: { maxBytes: 100 }, stderr: { maxBytes: 100 } },
      }).pid,
    }))
  },
}`

async function call(chat: Chat, name: string, args: object): Promise<unknown> {
  const result = await chat.call(name, args)
  assert.ok(!result.isError, result.text)
  return result.value
}

/** One define, run, call, stop and remove. Resolves to the milliseconds of the first two. */
async function cycle(chat: Chat): Promise<number> {
  const start = performance.now()
  const definition = {
    name: 'Sleeper',
    purpose: 'Leave things to clean up.',
    idPrefix: 'bench',
    code: { host },
  }
  const ids = packageIdsSchema.parse(await call(chat, 'package_define', definition))
  await call(chat, 'package_run', { ...ids, mode: 'run' })
  const started = performance.now() - start
  const pid = Number(await call(chat, 'sleeper', { seconds: 60 }))
  await call(chat, 'package_stop', { pluginId: ids.pluginId })
  assert.throws(() => process.kill(pid, 0), { code: 'ESRCH' }, 'a process outlived its package')
  await call(chat, 'package_remove', { pluginId: ids.pluginId })
  return started
}

async function settledHeap(): Promise<number> {
  assert.ok(gc, 'run Node with --expose-gc')
  for (let round = 0; round < 4; round++) {
    await new Promise(resolve => setTimeout(resolve, 50))
    gc()
  }
  return process.memoryUsage().heapUsed
}

export async function packageCycles(): Promise<Table> {
  const oda = await createOda({ approve: () => true })
  const chat = oda.chat({ toolMode: 'direct' })
  const holdings = (): number =>
    chat.tools().length + process.getActiveResourcesInfo().filter(kind => /Timeout|Process/.test(kind)).length
  await cycle(chat)
  const before = { heap: await settledHeap(), holdings: holdings() }
  const starts: number[] = []
  const floors: number[] = []
  for (let n = 0; n < CYCLES; n++) {
    if (n % 40 === 0) floors.push(await timed(bareNode))
    starts.push(await cycle(chat))
  }
  const growth = ((await settledHeap()) - before.heap) / MIB
  const left = holdings() - before.holdings
  await oda.close()
  assert.equal(left, 0, 'timers, processes or tools were left behind')
  return [
    ['Over 1,000 cycles', 'Figure'],
    ['Define plus run, compared with `node -e 0`', beside(median(starts), median(floors))],
    ['Heap growth, after a collection', `${formatted(growth, 2)} MiB`],
  ]
}
