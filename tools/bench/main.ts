import { manyTools } from './many-tools.js'
import { packageCycles } from './package-cycles.js'
import { warmRun } from './warm-run.js'

await warmRun()
await manyTools()
await packageCycles()
