import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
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
  const script = fileURLToPath(new URL('flood-host.ts', import.meta.url))
  for (const backend of await usableBackends()) {
    for (const [label, program] of Object.entries(FLOODS)) {
      const printed = execFileSync(process.execPath, ['--import', 'tsx', script, backend, program], {
        encoding: 'utf8',
      })
      const { stallMs, peakMiB } = JSON.parse(printed) as FloodFigures
      const figure = `longest stall ${stallMs.toFixed(0)} ms, peak memory ${peakMiB.toFixed(0)} MiB`
      const met = stallMs < 250 && peakMiB < 8 * CAP_MIB
      report(`a flood of ${label}, ${backend}`, figure, `under 250 ms and ${8 * CAP_MIB} MiB`, met)
    }
  }
}
