import assert from 'node:assert/strict'
import { type Row, rowsOf } from '../rows.js'
import type { BenchTools, Ran } from './engine.js'

const tables = new Map<number, Row[]>()

/** Made once, so that no engine is timed making it. */
function table(bytes: number): Row[] {
  const rows = tables.get(bytes) ?? rowsOf(bytes)
  tables.set(bytes, rows)
  return rows
}

export const benchTools: BenchTools = { echo: async args => args, rows: async ({ bytes }) => table(bytes) }

export interface Work {
  program(size: number): string
  prepare?(size: number): unknown
  check(ran: Ran, size: number): void
}

const sumBelow = (size: number): number => (size * (size - 1)) / 2
const loop = (size: number): string =>
  `let x = 1; for (let i = 0; i < ${size}; i++) x = (Math.imul(x, 31) + i) | 0; return x`

/** The loop's result, by the closed form of its recurrence: x(n) = 31^n + (31^n - 1 - 30n) / 900. */
function loopResult(size: number): number {
  const modulus = 900n << 32n
  let power = 1n
  for (const bit of size.toString(2)) power = (power * power * (bit === '1' ? 31n : 1n)) % modulus
  return Number(BigInt.asIntN(32, power + (power - 1n - 30n * BigInt(size)) / 900n))
}

export const works = {
  one: { program: () => 'return 1', check: ({ value }) => assert.equal(value, 1) },
  sequence: {
    program: size =>
      `let sum = 0; for (let n = 0; n < ${size}; n++) sum += (await tools.echo({ n })).n; return sum`,
    check: ({ value }, size) => assert.equal(value, sumBelow(size)),
  },
  parallel: {
    program:
      size => `const all = await Promise.all(Array.from({ length: ${size} }, (_, n) => tools.echo({ n })))
      return all.reduce((sum, { n }) => sum + n, 0)`,
    check: ({ value }, size) => assert.equal(value, sumBelow(size)),
  },
  table: {
    program: size => `return await tools.rows({ bytes: ${size} })`,
    prepare: table,
    check: ({ value }, size) =>
      assert.ok(JSON.stringify(value) === JSON.stringify(table(size)), 'the table changed'),
  },
  lines: {
    program: size => `for (let n = 0; n < ${size}; n++) console.log('line', n); return 1`,
    check: ({ logs }, size) =>
      assert.ok(logs.length === size && logs.every((line, n) => line === `line ${n}`), 'a line was lost'),
  },
  loop: { program: loop, check: ({ value }, size) => assert.equal(value, loopResult(size)) },
} satisfies Record<string, Work>

export type WorkName = keyof typeof works
