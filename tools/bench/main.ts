import { packageCycles } from './package-cycles.js'
import { warmRun } from './warm-run.js'

await warmRun()
await packageCycles()
