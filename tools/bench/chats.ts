import assert from 'node:assert/strict'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import type { Chat, Oda } from '@oda/runtime'
import { beside, formatted, type Table } from './figures.js'
import { chatWith } from './many-tools.js'
import { bareNode, median, timed } from './measure.js'

const CHATS = 200
const AT_ONCE = 8
const SAMPLES = 15
/** Longer than a chat waits before it has the tools indexed. */
const SETTLE_MS = 2500
const IDLE_TARGET_KIB = 100

async function run(chat: Chat): Promise<void> {
  const code = 'return await tools.github.get_issue({ id: "7" })'
  assert.equal((await chat.call('run_code', { code })).text.split('\n')[0], 'issue')
}

async function turn(chat: Chat): Promise<void> {
  chat.tools()
  assert.match((await chat.call('tool_search', { query: 'get issue' })).text, /^\w+\.get_issue: /)
  await run(chat)
}

async function inEach(chats: readonly Chat[], work: (chat: Chat) => Promise<void>): Promise<void> {
  const waiting = [...chats]
  const worker = async (): Promise<void> => {
    for (let chat = waiting.pop(); chat; chat = waiting.pop()) await work(chat)
  }
  await Promise.all(Array.from({ length: AT_ONCE }, worker))
}

async function settledKiB(): Promise<number> {
  assert.ok(globalThis.gc, 'Run Node with --expose-gc.')
  for (const ms of [SETTLE_MS, 100]) {
    await pause(ms)
    globalThis.gc()
  }
  const { heapUsed, external } = process.memoryUsage()
  return (heapUsed + external) / 1024
}

async function measure(oda: Oda, folder: string): Promise<Table> {
  let count = 0
  function open(): Chat {
    const id = `user-${++count}`
    const workspace = join(folder, id)
    mkdirSync(workspace)
    return oda.chat({ id, context: { id }, workspace, reads: 'workspace', mode: 'workspace-write' })
  }
  await inEach(Array.from({ length: 2 * AT_ONCE }, open), turn)

  const before = await settledKiB()
  const chats = Array.from({ length: CHATS }, open)
  const fresh = ((await settledKiB()) - before) / CHATS
  await inEach(chats, turn)
  const used = ((await settledKiB()) - before) / CHATS
  assert.ok(
    Math.max(fresh, used) < IDLE_TARGET_KIB,
    `An idle chat takes ${fresh} KiB, and ${used} once used.`,
  )

  const perRun = (await timed(() => inEach(chats, run))) / CHATS
  const firsts: number[] = []
  const floors: number[] = []
  for (let sample = 0; sample < SAMPLES; sample++) {
    await pause(250)
    floors.push(await timed(bareNode))
    firsts.push(await timed(() => run(open())))
  }
  const floor = median(floors)
  return [
    [`${CHATS} chats over 2,000 tools`, 'Figure', 'Compared with'],
    ['Runs a second', formatted(1000 / perRun, 2), ''],
    ['From one run to the next', beside(perRun, floor), '`node -e 0`'],
    ['A new chat and its first run', beside(median(firsts), floor), '`node -e 0`'],
    ['Memory for each chat, new', `${formatted(fresh, 2)} KiB`, ''],
    ['Memory for each chat, after a search and a run', `${formatted(used, 2)} KiB`, ''],
  ]
}

export async function manyChats(): Promise<Table> {
  const folder = mkdtempSync(join(tmpdir(), 'oda-bench-'))
  const { oda } = await chatWith(200)
  try {
    return await measure(oda, folder)
  } finally {
    await oda.close()
    rmSync(folder, { recursive: true })
  }
}
