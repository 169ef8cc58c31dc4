import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { build } from 'esbuild'
import { installCached } from '../install/cached.js'
import { root } from '../root.js'
import { beside, formatted, inMs, type Table } from './figures.js'
import type { LargeApiFigures } from './large-api-host.js'
import { median } from './measure.js'

const HOSTS = 7
const TARGET = { parses: 5, moreMs: 500, moreMiB: 150, bytes: 20_000 }

/** GitHub's API, loaded in fresh hosts, because peak memory is never given back. */
export async function largeApi(): Promise<Table> {
  const { folder } = installCached('bench-github', { '@octokit/openapi': '24.0.0' })
  const spec = join(folder, 'node_modules/@octokit/openapi/generated/api.github.com.json')
  // Built ahead, because a loader's thread would count towards the host's memory.
  const script = join(root, 'node_modules/.cache/bench-large-api-host.mjs')
  await build({ entryPoints: [join(root, 'tools/bench/large-api-host.ts')], outfile: script, format: 'esm' })
  const hosts = Array.from({ length: HOSTS }, (_, index) => {
    const args = [script, spec, ...(index === 0 ? ['declare'] : [])]
    return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as LargeApiFigures
  })
  const typical = (key: Exclude<keyof LargeApiFigures, 'lengths'>): number =>
    median(hosts.map(host => host[key]))
  const lengths = hosts.flatMap(host => host.lengths)
  const [readyMs, parseMs, longest] = [typical('readyMs'), typical('parseMs'), Math.max(...lengths)]
  assert.ok(
    readyMs < TARGET.parses * parseMs + TARGET.moreMs,
    `ready after ${readyMs} ms; a parse takes ${parseMs}`,
  )
  assert.ok(typical('searchedMiB') < TARGET.moreMiB, `${typical('searchedMiB')} MiB more memory`)
  assert.ok(longest < TARGET.bytes, `a declaration of ${longest} bytes`)
  return [
    ["GitHub's 1,234 operations", 'Figure'],
    ['`JSON.parse` of the description', inMs(parseMs)],
    ['Ready, compared with that', beside(readyMs, parseMs)],
    ['The first search, which indexes them', inMs(typical('searchMs'))],
    ['More memory when ready', `${formatted(typical('moreMiB'))} MiB`],
    ['More memory after that search', `${formatted(typical('searchedMiB'))} MiB`],
    ['The median declaration', `${formatted(median(lengths), 5)} bytes`],
    ['The longest declaration', `${formatted(longest, 5)} bytes`],
  ]
}
