import { warmRun } from './warm-run.js'

await warmRun()
