import assert from 'node:assert/strict'
import { setTimeout as pause } from 'node:timers/promises'
import { createOda, type RunOutcome } from '@oda/runtime'
import type { FloodFigures } from './flood-host.js'

/** The workspace has `big.txt`. Each of `chats` runs `code`, which must return `expected`, or time out if there is none. */
export interface LargeResultsJob {
  readonly workspace: string
  readonly mib: number
  /** The line that the file repeats. */
  readonly line?: string
  readonly chats: number
  readonly code: string
  readonly expected?: number
}

const { workspace, mib, chats, code, expected } = JSON.parse(process.argv[2] ?? '') as LargeResultsJob
const text = (): string => Buffer.alloc(mib * 2 ** 20, 'a line of text\n').toString()
let kept: string | undefined
const oda = await createOda({
  workspace,
  tools: [
    { name: 'made', description: 'Makes a long text at once.', execute: text },
    {
      name: 'kept',
      description: 'Gives a long text later.',
      execute: () => pause(50, { text: (kept ??= text()) }),
    },
  ],
})
await oda.chat().call('run_code', { code: 'return 1' })

let stallMs = 0
let lastTurn = performance.now()
const ticker = setInterval(() => {
  stallMs = Math.max(stallMs, performance.now() - lastTurn)
  lastTurn = performance.now()
}, 1)
const timeoutMs = expected === undefined ? 5000 : 600_000
const results = await Promise.all(
  Array.from({ length: chats }, () => oda.chat().call('run_code', { code, timeoutMs })),
)
await pause(10)
clearInterval(ticker)
for (const result of results) {
  const { value, failure } = result.value as RunOutcome
  assert.deepEqual(value ?? failure?.kind, expected ?? 'timeout', result.text)
}
await oda.close()
console.log(
  JSON.stringify({ stallMs, peakMiB: process.resourceUsage().maxRSS / 1024 } satisfies FloodFigures),
)
