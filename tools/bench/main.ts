import { agentBytes } from './agent-bytes.js'
import { logFlood } from './flood.js'
import { jsonEncoding } from './json.js'
import { manyTools } from './many-tools.js'
import { packageCycles } from './package-cycles.js'
import { comparePeers, scaling } from './peers/compare.js'
import { validation } from './validation.js'
import { startup } from './startup.js'
import { warmRun } from './warm-run.js'

// `pnpm bench` runs every part, and `pnpm bench warm peers` those two.
const asked = process.argv.slice(2)
const parts: Readonly<Record<string, () => Promise<void> | void>> = {
  warm: warmRun,
  startup,
  packages: packageCycles,
  tools: manyTools,
  peers: () => comparePeers(asked),
  scaling,
  flood: logFlood,
  bytes: agentBytes,
  json: jsonEncoding,
  validation,
}

const names = asked.length > 0 ? asked.filter(name => Object.hasOwn(parts, name)) : Object.keys(parts)
if (names.length === 0) throw new Error(`The parts of the benchmark are: ${Object.keys(parts).join(', ')}`)
for (const name of names) await parts[name]?.()
