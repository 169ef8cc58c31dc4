import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { fileHistory, readItem } from '@oda/history'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { listed } from '../../history/test/support.js'
import { start } from './support.js'

const KILLS = 50

/** Each call leaves a file. The program also makes one itself, which only the record of its run accounts for. */
const programOf = host => `require('fs').writeFileSync('${host}.started', '')
  for (let step = 0; ; step++)
    await Promise.all([0, 1, 2].map(n => tools.write_file({ path: '${host}-' + step + '-' + n + '.txt', content: 'x'.repeat(3000) })))`

test('hosts that are killed at random moments leave a record of every effect that had begun', {
  timeout: 600_000,
}, async () => {
  const [cwd, state] = [tempFolder(), tempFolder()]
  const delays = fc.sample(fc.noBias(fc.nat(200)), { seed: 1, numRuns: KILLS })
  async function killInTurn() {
    while (delays.length > 0) {
      const [host, delay] = [`host${delays.length}`, delays.pop()]
      const args = ['run', '-e', programOf(host), '--title', host, '--mode', 'workspace-write']
      // Every other delay counts from the second step, so that calls have had effects however slow the machine is.
      const mark = delays.length % 2 ? `${host}.started` : `${host}-1-0.txt`
      const { child, ended } = start(args, { cwd, env: { XDG_STATE_HOME: state } })
      await expect.poll(() => existsSync(join(cwd, mark)), { interval: 2 }).toBe(true)
      await pause(delay)
      child.kill('SIGKILL')
      await ended
    }
  }
  await Promise.all([killInTurn(), killInTurn()])

  const store = fileHistory({ folder: join(state, 'oda/history'), warn: () => {} })
  const items = await Promise.all((await listed(store)).map(({ id }) => readItem(store, id)))
  expect(items.map(({ outcome }) => outcome)).toEqual(Array(KILLS).fill('interrupted'))
  const recorded = new Set(
    items.flatMap(({ title, run, calls }) => [
      run.program === programOf(title) && `${title}.started`,
      ...calls.filter(call => call.allowedBy).map(call => call.args.path),
    ]),
  )
  const effects = readdirSync(cwd).filter(name => /^host.*\.(txt|started)$/.test(name))
  expect(effects.length).toBeGreaterThan(2 * KILLS)
  expect(effects.filter(name => !recorded.has(name))).toEqual([])
  expect(items.some(({ calls }) => calls.some(call => call.allowedBy && call.state === 'running'))).toBe(true)
})
