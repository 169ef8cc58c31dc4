import assert from 'node:assert/strict'
import { encodeJson } from '@oda/lossless-json'
import { beside, inMs, type Table } from './figures.js'
import { median, timed } from './measure.js'
import { rowsOf } from './rows.js'

const BYTES = 10_000_000
const SAMPLES = 11
const TINY_CALLS = 20_000

/** A list of what `make` gives, about `BYTES` long as JSON. */
function listOf(make: (id: number) => unknown): unknown[] {
  const sample = Array.from({ length: 100 }, (_, step) => make(50_000 + step))
  const count = Math.round((BYTES * sample.length) / JSON.stringify(sample).length)
  return Array.from({ length: count }, (_, id) => make(id))
}

const shapes: Readonly<Record<string, () => unknown>> = {
  'flat rows': () => rowsOf(BYTES),
  'nested rows': () =>
    listOf(id => ({
      id,
      customer: { name: `customer ${id}`, address: { city: `city ${id % 500}`, zip: 10_000 + (id % 9973) } },
      tags: ['new', `group ${id % 7}`],
      total: (id % 9973) + 0.25,
    })),
  'rows by key': () => Object.fromEntries(rowsOf(BYTES * 0.9).map(row => [`row ${row.id}`, row])),
  'short strings': () => listOf(id => `word ${id}`),
  'long strings': () => listOf(id => `line ${id} of a "quoted" file\n`.repeat(400)),
  fractions: () => listOf(id => Math.sin(id + 1)),
  integers: () => listOf(id => (id * 7919) % 1_000_003),
  'pairs of integers': () => listOf(id => [id % 1920, id % 1080]),
}

/** Median milliseconds of `encodeJson` and of `JSON.stringify` for `calls` calls, taking turns. */
async function compare(value: unknown, calls: number): Promise<{ ours: number; floor: number }> {
  const expected = JSON.stringify(value)
  async function sample(encode: (value: unknown) => string): Promise<number> {
    let text = ''
    globalThis.gc?.()
    const time = await timed(() => {
      for (let call = 0; call < calls; call++) text = encode(value)
    })
    assert.ok(text === expected, 'the text differs from that of JSON.stringify')
    return time
  }
  const ours: number[] = []
  const floors: number[] = []
  for (let turn = 0; turn < SAMPLES; turn++) {
    floors.push(await sample(JSON.stringify))
    ours.push(await sample(encodeJson))
  }
  return { ours: median(ours), floor: median(floors) }
}

/** `encodeJson` beside `JSON.stringify`, on 10 MB of each shape and on the arguments of one small call. */
export async function jsonEncoding(): Promise<Table> {
  const table = [['Value', '`encodeJson`', '`JSON.stringify`']]
  async function add(label: string, value: unknown, calls: number): Promise<void> {
    const { ours, floor } = await compare(value, calls)
    table.push([label, beside(ours, floor), inMs(floor)])
  }
  for (const [name, make] of Object.entries(shapes)) await add(`10 MB of ${name}`, make(), 1)
  await add(
    `Two keys, ${TINY_CALLS.toLocaleString('en')} times`,
    { path: 'notes.txt', limit: 20 },
    TINY_CALLS,
  )
  return table
}
