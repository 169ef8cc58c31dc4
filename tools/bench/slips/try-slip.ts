import assert from 'node:assert/strict'
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type Catalog, defaultCatalog } from '@oda/error-catalog'
import { createOda, type OdaOptions, type RunOutcome } from '@oda/runtime'
import type { Table } from '../figures.js'
import { addShop } from './shop.js'
import { FILES, SLIPS, type Slip } from './slips.js'

/** The messages that exist to help the next try. */
const HELP = /^(RESULT_(COMPLETED|AWAITED|UNRETURNED)|PROGRAM_(SHELL_EXPANSION|TOOL_WITHOUT_GLOBAL))/
/** Stands for one of them, so that its line break goes with it. */
const LEFT_OUT = '<help>'
/** What a model knows without being told. */
const JAVASCRIPT = ['Object', 'values', 'length']

const withoutHelp: Catalog = {
  ...defaultCatalog,
  message: (code, params) => (HELP.test(code) ? LEFT_OUT : defaultCatalog.message(code, params)),
}

const namesIn = (text: string): string[] => text.match(/[A-Za-z_]\w*(?:-\d+)?/g) ?? []

/** What the corrected program needs, and neither the first one nor `text` has. */
function lacking({ program, corrected, needs = [] }: Slip, text: string): string[] {
  const known = new Set([...JAVASCRIPT, ...namesIn(program), ...namesIn(text)])
  return [
    ...namesIn(corrected).filter(name => !known.has(name)),
    ...needs.filter(part => !text.includes(part)),
  ]
}

/** Gives the text of the slip's result, after checking that the corrected program then does the job. */
async function play(slip: Slip, options: OdaOptions): Promise<string> {
  const workspace = realpathSync(mkdtempSync(join(tmpdir(), 'oda-bench-')))
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(workspace, name), text)
  const oda = await createOda({ workspace, ...options })
  try {
    const effects = addShop(oda)
    const chat = oda.chat()
    const first = await chat.call('run_code', { code: slip.program, timeoutMs: slip.timeoutMs })
    assert.equal((first.value as RunOutcome).value, undefined, `${slip.name} is no slip`)
    const second = await chat.call('run_code', { code: slip.corrected })
    assert.deepEqual(
      [(second.value as RunOutcome).value, effects],
      [slip.value, slip.effects ?? []],
      second.text,
    )
    return first.text
  } finally {
    await oda.close()
    rmSync(workspace, { recursive: true })
  }
}

/** Each slip's result with and without the help for the next try. With it, one more turn must be enough. */
export async function slips(): Promise<Table> {
  const rows: { name: string; bytes: number; added: number; sufficed: boolean }[] = []
  for (const slip of SLIPS) {
    const text = await play(slip, { typeCheck: 'explain' })
    assert.deepEqual(lacking(slip, text), [], `${slip.name}:\n${text}`)
    const plain = (await play(slip, { layers: { catalog: withoutHelp } })).replaceAll(`\n${LEFT_OUT}`, '')
    const bytes = Buffer.byteLength(text)
    rows.push({
      name: slip.name,
      bytes,
      added: bytes - Buffer.byteLength(plain),
      sufficed: lacking(slip, plain).length === 0,
    })
  }
  const mean = (key: 'bytes' | 'added'): number =>
    Math.round(rows.reduce((sum, row) => sum + row[key], 0) / rows.length)
  const sufficed = rows.filter(row => row.sufficed).length
  return [
    ['Slip', 'The result', 'Of that, help', 'Enough without the help'],
    ...rows.map(row => [row.name, `${row.bytes} bytes`, `${row.added} bytes`, row.sufficed ? 'yes' : 'no']),
    ['Mean', `${mean('bytes')} bytes`, `${mean('added')} bytes`, `${sufficed} of ${rows.length}`],
  ]
}
