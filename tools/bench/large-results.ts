import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'esbuild'
import { root } from '../root.js'
import { formatted, inMs, type Table } from './figures.js'
import type { FloodFigures } from './flood-host.js'
import type { LargeResultsJob } from './large-results-host.js'

const TARGET = { peakMiB: 512, stallMs: 250 }
const READ = 'tools.read_file({ path: "big.txt" })'

const fanOut = (call: string, count: number): string => `Array.from({ length: ${count} }, () => ${call})`

function summing(call: string, mib: number, chats = 1): Omit<LargeResultsJob, 'workspace'> {
  const count = 64 / chats
  const lengths = fanOut(`${call}.then(text => text.length)`, count)
  const code = `return (await Promise.all(${lengths})).reduce((a, b) => a + b)`
  return { mib, chats, code, expected: count * mib * 2 ** 20 }
}

const WORKS: Readonly<Record<string, Omit<LargeResultsJob, 'workspace'>>> = {
  'Reads of a 10 MiB file': summing(READ, 10),
  'Reads of a 30 MiB file': summing(READ, 30),
  'The same, not ASCII': { ...summing(`${READ}.then(Buffer.from)`, 30), line: 'a line → text\n' },
  'The same, shared among 4 chats': summing(READ, 30, 4),
  'The same, by a program that takes no answer': {
    mib: 30,
    chats: 1,
    code: `${fanOut(READ, 64)}; await 0; for (;;);`,
  },
  'A tool that makes 10 MiB at once': summing('tools.made()', 10),
  'A tool that gives an object of 10 MiB after 50 ms': summing('tools.kept().then(({ text }) => text)', 10),
}

/** 64 parallel calls with large results. Each row has a host of its own, because peak memory is never given back. */
export async function largeResults(): Promise<Table> {
  // Built ahead, because a loader's thread would count towards the host's memory.
  const script = join(root, 'node_modules/.cache/bench-large-results-host.mjs')
  const entryPoints = [join(root, 'tools/bench/large-results-host.ts')]
  await build({ entryPoints, outfile: script, format: 'esm' })
  const workspace = mkdtempSync(join(tmpdir(), 'oda-bench-'))
  const table = [['64 parallel calls', "The host's peak memory", "The host's longest stall", 'Target']]
  try {
    for (const [label, work] of Object.entries(WORKS)) {
      writeFileSync(
        join(workspace, 'big.txt'),
        Buffer.alloc(work.mib * 2 ** 20, work.line ?? 'a line of text\n'),
      )
      const job = JSON.stringify({ ...work, workspace })
      const printed = execFileSync(process.execPath, [script, job], { encoding: 'utf8' })
      const { peakMiB, stallMs } = JSON.parse(printed) as FloodFigures
      const isMet = peakMiB < TARGET.peakMiB && stallMs < TARGET.stallMs
      table.push([label, `${formatted(peakMiB)} MiB`, inMs(stallMs), isMet ? 'met' : 'missed'])
    }
  } finally {
    rmSync(workspace, { recursive: true })
  }
  return table
}
