import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { build } from 'esbuild'
import { root } from '../root.js'
import { beside, formatted, type Table } from './figures.js'
import type { FloodFigures } from './flood-host.js'
import { bareNode, median, timed, usableBackends } from './measure.js'

const FLOOR_SAMPLES = 5
const FLOODS = {
  'Empty lines': 'for (;;) console.log()',
  'Short lines': 'for (let n = 0; ; n++) console.log("line", n)',
  'Long lines': 'for (;;) console.log("é→".repeat(5000))',
  'One line': 'console.log("x".repeat(100e6))',
}

/** Prints until the cap ends the run. Each flood has a host of its own, because peak memory is never given back. */
export async function logFlood(): Promise<Table> {
  // Built ahead, because a loader's thread would count towards the host's memory.
  const script = join(root, 'node_modules/.cache/bench-flood-host.mjs')
  await build({ entryPoints: [join(root, 'tools/bench/flood-host.ts')], outfile: script, format: 'esm' })
  const table = [['A flood of', "The host's longest stall", "The host's peak memory"]]
  const backends = await usableBackends()
  for (const [label, program] of Object.entries(FLOODS)) {
    const floors: number[] = []
    const floods: FloodFigures[] = []
    for (const backend of backends) {
      for (let sample = 0; sample < FLOOR_SAMPLES; sample++) floors.push(await timed(bareNode))
      const printed = execFileSync(process.execPath, [script, backend, program], { encoding: 'utf8' })
      floods.push(JSON.parse(printed) as FloodFigures)
    }
    const worst = (figure: keyof FloodFigures): number => Math.max(...floods.map(flood => flood[figure]))
    table.push([label, beside(worst('stallMs'), median(floors)), `${formatted(worst('peakMiB'))} MiB`])
  }
  return table
}
