import assert from 'node:assert/strict'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createCodeRunner, createLocalLauncher, type Launcher } from '@oda/code-runner'
import { createConfinement } from '@oda/confinement'
import { createOda, type RunOutcome } from '@oda/runtime'
import { beside, inMs, type Table } from './figures.js'
import { bareNode, median, timed, usableBackends } from './measure.js'

const CHATS = 200
const SAMPLES = 15

/** What many chats, each in a workspace of its own, start ahead, and what a first run without a spare takes. */
export async function manyWorkspaces(): Promise<Table> {
  const table = [['Backend', `Processes started for ${CHATS} chats`, 'A first `return 1`', '`node -e 0`']]
  for (const backend of await usableBackends()) {
    const folder = mkdtempSync(join(tmpdir(), 'oda-bench-'))
    const confinement = createConfinement({ backend })
    const local = createLocalLauncher(confinement)
    let launched = 0
    const launch: Launcher['launch'] = (access, limits) => {
      launched++
      return local.launch(access, limits)
    }
    const codeRunner = createCodeRunner({ launcher: { ...local, launch } })
    const oda = await createOda({ workspace: folder, layers: { confinement, codeRunner } })
    try {
      const chats = Array.from({ length: CHATS }, () =>
        oda.chat({ workspace: mkdtempSync(join(folder, 'user-')) }),
      )
      const onOpening = launched
      const runs: number[] = []
      const floors: number[] = []
      for (const chat of chats.slice(-SAMPLES)) {
        const run = async (): Promise<void> =>
          assert.equal(((await chat.call('run_code', { code: 'return 1' })).value as RunOutcome).value, 1)
        runs.push(await timed(run))
        floors.push(await timed(bareNode))
      }
      table.push([backend, String(onOpening), beside(median(runs), median(floors)), inMs(median(floors))])
    } finally {
      await oda.close()
      rmSync(folder, { recursive: true })
    }
  }
  return table
}
