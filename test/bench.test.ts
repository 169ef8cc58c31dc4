import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { beside, compare, judge, type Table, tableOn, withTable } from '../tools/bench/figures.js'
import { root } from '../tools/root.js'

const tableOf = (time: string, memory = '1,000 MiB'): Table => [
  ['Work', 'Oda', 'Memory', 'Peer'],
  ['`a` of 10 MiB', time, memory, '20 ms'],
]
const recorded = tableOf('10 ms (0.5×)')
const fall = { place: '`a` of 10 MiB, Oda', measured: '18 ms (0.9×)', recorded: '10 ms (0.5×)' }

test.each([
  ['a slower machine', tableOf(beside(100, 200)), []],
  ['a gain', tableOf(beside(1, 20)), []],
  ['noise', tableOf(beside(17, 20)), []],
  ['a worse ratio', tableOf(beside(18, 20)), [fall]],
  ['a worse ratio on a quicker machine', tableOf(beside(2, 2)), [{ ...fall, measured: '2 ms (1×)' }]],
  [
    'more memory',
    tableOf(beside(10, 20), '1,800 MiB'),
    [{ place: '`a` of 10 MiB, Memory', measured: '1,800 MiB', recorded: '1,000 MiB' }],
  ],
])('ratios and sizes decide what is a fall: %s', (_, measured, findings) => {
  expect(compare(measured, recorded)).toEqual(findings)
})

test('memory near zero may move by a few MiB', () => {
  const from = tableOf('', '-0.6 MiB')
  expect(compare(tableOf('', '4.5 MiB'), from)).toEqual([])
  expect(compare(tableOf('', '20 MiB'), from)).toHaveLength(1)
})

test('a fall counts only if a second measurement has it too', async () => {
  const judged = (...tables: Table[]) => judge(async () => tables.shift() ?? expect.unreachable(), recorded)
  const slow = tableOf('18 ms (0.9×)')
  expect((await judged(recorded)).fallen).toEqual([])
  expect((await judged(slow, recorded)).fallen).toEqual([])
  expect((await judged(slow, tableOf('10 ms (0.5×)', '9,000 MiB'))).fallen).toEqual([])
  expect((await judged(slow, slow)).fallen).toEqual([fall])
})

test('columns are matched by name, and a figure that the page lacks is named but is no fall', async () => {
  const measured = [
    ['Work', 'Other', 'Oda'],
    ['`a` of 10 MiB', '9×', '0.5×'],
  ]
  expect(await judge(async () => measured, recorded)).toEqual({
    fallen: [],
    unrecorded: [{ place: '`a` of 10 MiB, Other', measured: '9×', recorded: undefined }],
  })
})

test('recording replaces one table, and it is read back as it was written', () => {
  const other = '<!-- bench: one -->\n\n| a |\n| - |\n\nText.\n\n'
  const page = withTable(`${other}<!-- bench: two -->\n\n| b |\n| - |\n| 1 |\n\nEnd.\n`, 'two', recorded)
  expect(tableOn(page, 'two')).toEqual(recorded)
  expect([page.startsWith(other), page.endsWith(' |\n\nEnd.\n')]).toEqual([true, true])
  expect(() => tableOn(page, 'three')).toThrow('The page has no table after <!-- bench: three -->')
})

test('every table on the performance page has figures that can fall', () => {
  const page = readFileSync(join(root, 'docs/performance.md'), 'utf8')
  const parts = [...page.matchAll(/<!-- bench: (?!machine)(\w+) -->/g)].map(([, part = '']) => part)
  expect(parts).toHaveLength(22)
  for (const part of parts) {
    const table = tableOn(page, part)
    const worse = table.map(row => row.map(cell => cell.replace(/[\d,.]+(?=×| MiB| bytes)/, '999,999')))
    expect(compare(table, table), part).toEqual([])
    expect(compare(worse, table).length, part).toBeGreaterThan(0)
  }
})
