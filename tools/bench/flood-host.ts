import assert from 'node:assert/strict'
import { setTimeout as pause } from 'node:timers/promises'
import { backendChoiceSchema } from '@oda/protocol'
import { createOda, type RunOutcome } from '@oda/runtime'

export interface FloodFigures {
  readonly stallMs: number
  /** Of the whole host process. */
  readonly peakMiB: number
}

const [backend, code] = process.argv.slice(2)
const oda = await createOda({ backend: backendChoiceSchema.parse(backend) })
const chat = oda.chat()
await chat.call('run_code', { code: 'return 1' })

let stallMs = 0
let lastTurn = performance.now()
const ticker = setInterval(() => {
  stallMs = Math.max(stallMs, performance.now() - lastTurn)
  lastTurn = performance.now()
}, 1)
const { value } = await chat.call('run_code', { code })
await pause(10)
clearInterval(ticker)
assert.equal((value as RunOutcome).failure?.kind, 'output-limit')
await oda.close()
console.log(
  JSON.stringify({ stallMs, peakMiB: process.resourceUsage().maxRSS / 1024 } satisfies FloodFigures),
)
