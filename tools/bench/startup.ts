import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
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
  const workspace = mkdtempSync(join(tmpdir(), 'oda-bench-'))
  try {
    for (const backend of await usableBackends()) {
      for (let round = 0; round < WARM_UPS; round++) runCommand(backend, workspace)
      const floors: number[] = []
      const commands: number[] = []
      for (let round = 0; round < ROUNDS; round++) {
        floors.push(await timed(bareNode))
        commands.push(await timed(() => runCommand(backend, workspace)))
      }
      const [floor, command] = [median(floors), median(commands)]
      table.push([backend, beside(command, floor), inMs(floor)])
    }
    return table
  } finally {
    rmSync(workspace, { recursive: true, force: true })
  }
}

function runCommand(backend: string, workspace: string): void {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [join(root, 'packages/cli/bin/oda.js'), 'run', '-e', 'return 1', '--backend', backend],
    { cwd: workspace, env: {}, encoding: 'utf8' },
  )
  // A backend that enforces in part says so on a line after the value.
  if (status !== 0 || stdout.split('\n')[0] !== '1')
    throw new Error(`oda run exited with ${status}, and printed: ${stdout}${stderr}`)
}
