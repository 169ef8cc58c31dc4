import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { root } from '../root.js'
import { beside, inMs, type Table } from './figures.js'
import { bareNode, median, timed, usableBackends } from './measure.js'

const ROUNDS = 30
/** The first starts fill the file cache and keep the compiled code. */
const WARM_UPS = 2

/** The whole `oda run` command, from its start to its exit, in turns with a bare Node. */
export async function startup(): Promise<Table> {
  const table = [['Backend', "`oda run -e 'return 1'`", '`node -e 0`']]
  const folder = mkdtempSync(join(tmpdir(), 'oda-bench-'))
  mkdirSync(join(folder, 'work'))
  try {
    for (const backend of await usableBackends()) {
      for (let round = 0; round < WARM_UPS; round++) runCommand(backend, folder)
      const floors: number[] = []
      const commands: number[] = []
      for (let round = 0; round < ROUNDS; round++) {
        floors.push(await timed(bareNode))
        commands.push(await timed(() => runCommand(backend, folder)))
      }
      const [floor, command] = [median(floors), median(commands)]
      table.push([backend, beside(command, floor), inMs(floor)])
    }
    return table
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

function runCommand(backend: string, folder: string): void {
  const [workspace, state] = [join(folder, 'work'), join(folder, 'state')]
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [join(root, 'packages/cli/bin/oda.js'), 'run', '-e', 'return 1', '--backend', backend],
    { cwd: workspace, env: { XDG_STATE_HOME: state }, encoding: 'utf8' },
  )
  // A backend that enforces in part says so on a line after the value.
  if (status !== 0 || stdout.split('\n')[0] !== '1')
    throw new Error(`oda run exited with ${status}, and printed: ${stdout}${stderr}`)
}
