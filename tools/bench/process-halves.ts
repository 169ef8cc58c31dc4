import assert from 'node:assert/strict'
import { setTimeout as pause } from 'node:timers/promises'
import { type Chat, createOda } from '@oda/runtime'
import { beside, inMs, type Table } from './figures.js'
import { bareNode, median, timed } from './measure.js'

const CHATS = 25
const CALLS = 100
const MOST_NODE_STARTS = 4
const LONGEST_CALL_MS = 2

const hostWith = (tool: string): string => `return {
  inject: ['timer', 'fs', 'bash'],
  apply(ctx) {
    ctx.interval(() => {}, 60_000)
    harness.registerTool(ctx, harness.defineTool({
      name: '${tool}',
      description: 'Doubles a number.',
      parameters: { n: { type: 'integer', required: true } },
      output: { schema: { type: 'integer' }, render: (args, n) => [{ type: 'text', text: String(n) }] },
      execute: ({ n }) => 2 * n,
    }))
  },
}`

async function start(chat: Chat, tool: string): Promise<void> {
  const definition = { name: 'Twice', purpose: 'Double.', idPrefix: 'bench', code: { host: hostWith(tool) } }
  const { value: ids } = await chat.call('package_define', definition)
  const { isError, text } = await chat.call('package_run', { ...(ids as object), mode: 'run' })
  assert.ok(!isError, text)
}

async function measure(halves: 'host' | 'process'): Promise<string[]> {
  const oda = await createOda({ halves, approve: () => true })
  const times: Record<'floor' | 'first' | 'second' | 'call', number[]> = {
    floor: [],
    first: [],
    second: [],
    call: [],
  }
  for (let round = 0; round < CHATS; round++) {
    const chat = oda.chat({ toolMode: 'direct' })
    await pause(50)
    times.floor.push(await timed(bareNode))
    times.first.push(await timed(() => start(chat, 'twice')))
    times.second.push(await timed(() => start(chat, 'double')))
    for (let n = 0; n < CALLS; n++)
      times.call.push(
        await timed(async () => assert.equal((await chat.call('twice', { n })).text, `${2 * n}`)),
      )
    await chat.close()
  }
  await oda.close()
  const [floor, first, call] = [median(times.floor), median(times.first), median(times.call)]
  if (first > MOST_NODE_STARTS * floor || call >= LONGEST_CALL_MS) {
    console.error(
      `MISSED in halves, ${halves}: a start within ${MOST_NODE_STARTS}×, a call under ${LONGEST_CALL_MS} ms`,
    )
    process.exitCode = 1
  }
  return [`\`${halves}\``, beside(first, floor), inMs(median(times.second)), inMs(call)]
}

export async function processHalves(): Promise<Table> {
  return [
    ['`halves`', "A chat's first package, compared with `node -e 0`", 'Its second', 'A call of its tool'],
    await measure('host'),
    await measure('process'),
  ]
}
