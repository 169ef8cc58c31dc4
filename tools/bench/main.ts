import { readFileSync } from 'node:fs'
import { availableParallelism, cpus, type } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { replaceFile } from '../replace-file.js'
import { root } from '../root.js'
import { against } from './against.js'
import { agentBytes } from './agent-bytes.js'
import { caps } from './caps.js'
import { manyChats } from './chats.js'
import { asMarkdown, judge, type Table, tableOn, withTable } from './figures.js'
import { fairness } from './fairness.js'
import { logFlood } from './flood.js'
import { commandAfterPause, fileSearch } from './everyday.js'
import { jsonEncoding } from './json.js'
import { largeApi } from './large-api.js'
import { largeResults } from './large-results.js'
import { longHistory } from './long-history.js'
import { manyTools } from './many-tools.js'
import { packageCycles } from './package-cycles.js'
import { processHalves } from './process-halves.js'
import { comparePeers, scaling } from './peers/compare.js'
import { recording } from './recording.js'
import { slips } from './slips/try-slip.js'
import { startup } from './startup.js'
import { typeCheck } from './type-check.js'
import { validation } from './validation.js'
import { warmRun } from './warm-run.js'
import { manyWorkspaces } from './workspaces.js'

const pageOf = (part: string): string =>
  join(root, part === 'chats' ? 'docs/embedding.md' : 'docs/performance.md')

const parts: Readonly<Record<string, () => Promise<Table>>> = {
  peers: comparePeers,
  warm: warmRun,
  startup,
  command: commandAfterPause,
  search: fileSearch,
  scaling,
  flood: logFlood,
  results: largeResults,
  fair: fairness,
  workspaces: manyWorkspaces,
  caps,
  json: jsonEncoding,
  validation,
  bytes: agentBytes,
  slips,
  tools: manyTools,
  api: largeApi,
  chats: manyChats,
  types: typeCheck,
  packages: packageCycles,
  halves: processHalves,
  recording,
  history: longHistory,
}

function record(name: string, table: Table): void {
  replaceFile(pageOf(name), withTable(readFileSync(pageOf(name), 'utf8'), name, table))
}

const { values, positionals } = parseArgs({
  options: { record: { type: 'boolean' }, against: { type: 'string' } },
  allowPositionals: true,
})
const unknown = positionals.find(name => !Object.hasOwn(parts, name))
if (unknown) throw new Error(`${unknown} is not a part of the benchmark: ${Object.keys(parts).join(', ')}`)

if (values.against) console.log(asMarkdown(await against(values.against)))
const isWhole = positionals.length === 0 && !values.against

for (const [name, part] of Object.entries(parts)) {
  if (!isWhole && !positionals.includes(name)) continue
  const recorded = tableOn(readFileSync(pageOf(name), 'utf8'), name)
  const measure = async (): Promise<Table> => {
    const start = performance.now()
    const table = await part()
    console.log(`${name}, in ${Math.round((performance.now() - start) / 1000)} s\n\n${asMarkdown(table)}`)
    return table
  }
  if (values.record) {
    record(name, await measure())
    continue
  }
  const { fallen, unrecorded } = await judge(measure, recorded)
  for (const { place } of unrecorded) console.log(`Not judged, since the page has no such figure: ${place}`)
  for (const fall of fallen)
    console.error(`FALL in ${name}: ${fall.place}: ${fall.measured}, from ${fall.recorded}`)
  if (fallen.length > 0) process.exitCode = 1
}

if (values.record) {
  record('machine', [
    ['Processor', 'Cores', 'System', 'Node'],
    [cpus()[0]?.model.trim() ?? 'unknown', String(availableParallelism()), type(), process.versions.node],
  ])
}
