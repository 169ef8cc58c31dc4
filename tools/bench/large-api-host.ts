import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { createOda } from '@oda/runtime'

export interface LargeApiFigures {
  readonly readyMs: number
  readonly moreMiB: number
  readonly searchMs: number
  readonly searchedMiB: number
  readonly parseMs: number
  /** The bytes of each operation's declaration, if those were asked for. */
  readonly lengths: readonly number[]
}

const [spec = '', declares] = process.argv.slice(2)
const oda = await createOda({ limits: { spares: 0 } })
const chat = oda.chat()
await chat.call('run_code', { code: 'return 1' })
const before = process.memoryUsage.rss()
const peakMiB = (): number => (process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20

let start = performance.now()
const { connectApis } = await import('@oda/openapi')
const apis = connectApis(oda, { github: { spec } })
const [report] = await apis.settled()
const tools = chat.controls.declare(['github.meta/get'])
const [readyMs, moreMiB] = [performance.now() - start, peakMiB()]
assert.deepEqual([report?.tools.length, report?.warnings], [1234, []])
assert.match(tools, /verifiable_password_authentication: boolean/)

start = performance.now()
const found = await chat.controls.call('tool_search', { query: 'merge a pull request' })
const [searchMs, searchedMiB] = [performance.now() - start, peakMiB()]
assert.match(found.text, /tools\.github\["pulls\/merge"\]|tools\.github\.pulls_merge\b/)

const text = readFileSync(spec, 'utf8')
start = performance.now()
JSON.parse(text)
const parseMs = performance.now() - start

const lengths: number[] = []
for (const { name } of (declares && report?.tools) || []) {
  const described = await chat.controls.call('tool_describe', { names: [`github.${name}`] })
  assert.equal(described.isError, false, described.text)
  lengths.push(Buffer.byteLength(described.text))
}
await oda.close()
apis.close()
console.log(
  JSON.stringify({ readyMs, moreMiB, searchMs, searchedMiB, parseMs, lengths } satisfies LargeApiFigures),
)
