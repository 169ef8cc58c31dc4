import assert from 'node:assert/strict'
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileHistory, type HistoryEntry } from '@oda/history'
import { createOda } from '@oda/runtime'
import { chromium } from 'playwright-core'
import { findBrowser } from '../find-browser.js'
import { root } from '../root.js'
import { beside, inMs, type Table } from './figures.js'
import { bareNode, median, timed } from './measure.js'

const RUNS = 100_000
const ROUNDS = 5
/** For a list, and for the first page. */
const MOST_MS = 1000
const bin = join(root, 'packages/cli/bin/oda.js')

/** `oda history` and the console's first page over 100,000 runs, in few chats and in a chat each. */
export async function longHistory(): Promise<Table> {
  const sample = await sampleRun()
  const table = [
    [
      '100,000 runs',
      '`oda history`',
      '`show`, the oldest',
      '`--tool`, no match',
      '`--text`, no match',
      "The console's first page",
    ],
  ]
  for (const [label, chats] of [
    ['In 100 chats', 100],
    ['In a chat each', RUNS],
  ] as const) {
    const home = mkdtempSync(join(tmpdir(), 'oda-bench-'))
    const env = { HOME: home, XDG_STATE_HOME: home }
    try {
      const idOf = (run: number): string =>
        `${String(Math.floor((run * chats) / RUNS)).padStart(12, '0')}-${run}`
      const store = fileHistory({ folder: join(home, 'oda/history') })
      for (let run = 0; run < RUNS; run++) {
        store.append(sample.map(entry => renamed(entry, idOf(run))))
        if (run % 100 === 0) await new Promise(resolve => setImmediate(resolve))
      }
      const command = (expected: string, ...args: string[]): Promise<string> =>
        medianOf(
          () => {
            const { stdout } = spawnSync(process.execPath, [bin, 'history', ...args], {
              env,
              encoding: 'utf8',
            })
            assert.ok(stdout.includes(expected), stdout)
          },
          args.length === 0 ? MOST_MS : undefined,
        )
      table.push([
        label,
        await command(idOf(RUNS - 1)),
        await command('package.json', 'show', idOf(0)),
        await command('Nothing on record matches.', '--tool', 'absent'),
        await command('Nothing on record matches.', '--text', 'absent'),
        await firstPage(env),
      ])
    } finally {
      rmSync(home, { recursive: true })
    }
  }
  return table
}

/** Beside a bare Node start. It must take under `mostMs`. */
async function medianOf(work: () => unknown, mostMs = Infinity): Promise<string> {
  const [times, floors]: [number[], number[]] = [[], []]
  for (let round = 0; round < ROUNDS; round++) {
    floors.push(await timed(bareNode))
    times.push(await timed(work))
  }
  assert.ok(median(times) < mostMs, `it took ${inMs(median(times))}, and may take ${inMs(mostMs)}`)
  return beside(median(times), median(floors))
}

/** The entries of a real run with three calls. */
async function sampleRun(): Promise<HistoryEntry[]> {
  const entries: HistoryEntry[] = []
  const oda = await createOda({
    workspace: join(root, 'examples/packages'),
    history: { append: batch => void entries.push(...batch) },
  })
  const code = `for (const glob of ['oda-package.json', 'host.js', 'browser.js']) console.log(await tools.list_files({ glob }))`
  assert.equal((await oda.chat().call('run_code', { description: 'List some files', code })).isError, false)
  await oda.close()
  return entries
}

const renamed = (entry: HistoryEntry, id: string): HistoryEntry =>
  'summary' in entry ? { ...entry, id, summary: { ...entry.summary, id } } : { ...entry, id }

/** From asking a new tab for the address until the 50th card is there. */
async function firstPage(env: NodeJS.ProcessEnv): Promise<string> {
  const executablePath = findBrowser()
  if (!executablePath) return 'no browser'
  const oda = spawn(process.execPath, [bin, 'console'], { env, stdio: ['ignore', 'pipe', 'inherit'] })
  const browser = await chromium.launch({
    executablePath,
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  })
  try {
    const url = String(((await once(oda.stdout, 'data')) as [Buffer])[0]).trim()
    const tabs = await Promise.all(Array.from({ length: ROUNDS }, () => browser.newPage()))
    return await medianOf(async () => {
      const tab = tabs.pop()
      await tab?.goto(url)
      await tab?.locator('article').nth(49).waitFor()
    }, MOST_MS)
  } finally {
    await browser.close()
    oda.kill()
    await once(oda, 'exit')
  }
}
