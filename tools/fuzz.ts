import { spawn } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { root } from './root.js'

const seed = process.env.ODA_FUZZ_SEED || String(randomInt(2 ** 31))
const scale = process.env.ODA_FUZZ_SCALE || '20'
const filters = process.argv.slice(2)

const files = readdirSync(join(root, 'packages'))
  .map(name => join('packages', name, 'test'))
  .filter(folder => existsSync(join(root, folder)))
  .flatMap(folder => readdirSync(join(root, folder)).map(name => join(folder, name)))
  .filter(path => path.endsWith('.test.ts'))
  .filter(path => readFileSync(join(root, path), 'utf8').includes('assertProperty('))
  .filter(path => filters.length === 0 || filters.some(filter => path.includes(filter)))
if (files.length === 0) throw new Error(`no property test has ${filters.join(' or ')} in its path`)

const settings = `ODA_FUZZ_SEED=${seed} ODA_FUZZ_SCALE=${scale}`
console.log(settings)
const vitest = spawn(
  process.execPath,
  ['node_modules/vitest/vitest.mjs', 'run', '--testTimeout=0', ...files],
  {
    cwd: root,
    env: { ...process.env, ODA_FUZZ_SEED: seed, ODA_FUZZ_SCALE: scale },
    stdio: ['ignore', 'pipe', 'inherit'],
  },
)
let cases = 0
createInterface(vitest.stdout).on('line', line => {
  const count = /^property: (\d+) cases$/.exec(line)?.[1]
  if (count) cases += Number(count)
  else console.log(line)
})
const [status] = (await once(vitest, 'close')) as [number | null]
console.log(
  status === 0 ? `${cases} cases passed with ${settings}` : `To repeat this failure, set ${settings}`,
)
process.exitCode = status ?? 1
