import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { build } from 'esbuild'
import { root } from '../root.js'
import type { FloodFigures } from './flood-host.js'
import { report, usableBackends } from './measure.js'

const CAP_MIB = 64
const FLOODS = {
  'empty lines': 'for (;;) console.log()',
  'short lines': 'for (let n = 0; ; n++) console.log("line", n)',
  'long lines': 'for (;;) console.log("é→".repeat(5000))',
  'one line': 'console.log("x".repeat(100e6))',
}

/** Prints until the cap ends the run. Each flood has a host of its own, because peak memory is never given back. */
export async function logFlood(): Promise<void> {
  // Built ahead, because a loader's thread would count towards the host's memory.
  const script = join(root, 'node_modules/.cache/bench-flood-host.mjs')
  await build({ entryPoints: [join(root, 'tools/bench/flood-host.ts')], outfile: script, format: 'esm' })
  for (const backend of await usableBackends()) {
    for (const [label, program] of Object.entries(FLOODS)) {
      const printed = execFileSync(process.execPath, [script, backend, program], {
        encoding: 'utf8',
      })
      const { stallMs, peakMiB } = JSON.parse(printed) as FloodFigures
      const figure = `longest stall ${stallMs.toFixed(0)} ms, peak memory ${peakMiB.toFixed(0)} MiB`
      const met = stallMs < 250 && peakMiB < 8 * CAP_MIB
      report(`a flood of ${label}, ${backend}`, figure, `under 250 ms and ${8 * CAP_MIB} MiB`, met)
    }
  }
}
