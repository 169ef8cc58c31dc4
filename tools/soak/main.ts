import { cpus, loadavg, release } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import * as z from 'zod'
import { root } from '../root.js'
import { parts } from './parts/index.js'
import { buildHost, supervise } from './supervise.js'

// `pnpm soak` runs every part on both backends, and `pnpm soak --backend landlock runs disk` those two on one.
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    short: { type: 'boolean', default: false },
    backend: { type: 'string', multiple: true, default: ['bubblewrap', 'landlock'] },
  },
})
const { seed, short } = values
const backends = z.array(z.enum(['bubblewrap', 'landlock'])).parse(values.backend)
const names = positionals.length > 0 ? positionals : Object.keys(parts)
if (!names.every(name => Object.hasOwn(parts, name)))
  throw new Error(`The parts of the soak are: ${Object.keys(parts).join(', ')}`)
if (process.platform !== 'linux') throw new Error('The soak needs Linux.')

const machine = `Node ${process.version}, Linux ${release()}, ${cpus().length} cores`
console.log(`seed ${seed}, ${short ? 'short' : 'full'}; ${machine}, load ${loadavg()[0]?.toFixed(1)}`)
const script = await buildHost(join(root, 'tools/soak/host.ts'), 'soak-host')
for (const backend of backends) {
  for (const part of names) {
    const start = performance.now()
    const { problems, figures } = await supervise(
      script,
      { part, backend, seed, short },
      parts[part]?.wrapper,
    )
    const seconds = ((performance.now() - start) / 1000).toFixed(1)
    console.log(`${problems.length === 0 ? 'ok  ' : 'FAIL'}  ${part}, ${backend}: ${seconds} s`)
    for (const line of [...figures, ...problems]) console.log(`        ${line}`)
    if (problems.length > 0) process.exitCode = 1
  }
}
