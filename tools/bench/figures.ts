import { tokensOf } from '../docs/markdown.js'

/** A header, then rows that each start with their label. */
export type Table = readonly (readonly string[])[]

/** A figure has fallen clearly when it is more than this many times the recorded one. */
const CLEAR_FALL = 1.75
/** Memory must also be this far above it, since a growth near zero comes and goes with the collector. */
const NOISE_MIB = 16

export function formatted(value: number, digits = 3): string {
  const rounding = value < 10 ** digits ? { maximumSignificantDigits: digits } : { maximumFractionDigits: 0 }
  return value.toLocaleString('en', rounding)
}

export const inMs = (ms: number): string => `${formatted(ms)} ms`
export const asRatio = (ms: number, floorMs: number): string => `${formatted(ms / floorMs)}×`
/** A time, and its multiple of the floor or peer that took turns with it. */
export const beside = (ms: number, floorMs: number): string => `${inMs(ms)} (${asRatio(ms, floorMs)})`

/** The number in a cell that holds on another machine: a ratio or a size, never a time. Less is better. */
function judgedIn(cell: string | undefined): number | undefined {
  const number = /(-?[\d,.]+)(?:×| MiB| bytes)/.exec(cell ?? '')?.[1]
  return number === undefined ? undefined : Number(number.replaceAll(',', ''))
}

interface Finding {
  /** The row and the column. */
  readonly place: string
  readonly measured: string
  /** Absent if the page has no figure there, as for a backend that its machine lacked. */
  readonly recorded: string | undefined
}

/** The figures of `measured` that have fallen clearly from `recorded`, or that it does not have. */
export function compare(
  [columns = [], ...rows]: Table,
  [recordedColumns = [], ...recordedRows]: Table,
): Finding[] {
  return rows.flatMap(row => {
    const recordedRow = recordedRows.find(([label]) => label === row[0])
    return row.flatMap((measured, column): Finding[] => {
      const now = column > 0 ? judgedIn(measured) : undefined
      if (now === undefined) return []
      const place = `${row[0]}, ${columns[column]}`
      const recorded = recordedRow?.[recordedColumns.indexOf(columns[column] ?? '')]
      const then = judgedIn(recorded)
      if (then === undefined) return [{ place, measured, recorded: undefined }]
      const noise = measured.includes(' MiB') ? NOISE_MIB : 0
      return now > Math.max(then * CLEAR_FALL, then + noise) ? [{ place, measured, recorded }] : []
    })
  })
}

/** Measures again after a fall, since other work on the machine can cause one. Only a fall that repeats counts. */
export async function judge(
  measure: () => Promise<Table>,
  recorded: Table,
): Promise<{ fallen: Finding[]; unrecorded: Finding[] }> {
  const hasFallen = (finding: Finding): boolean => finding.recorded !== undefined
  const first = compare(await measure(), recorded)
  const places = first.filter(hasFallen).map(({ place }) => place)
  const second = places.length > 0 ? compare(await measure(), recorded) : []
  return {
    fallen: second.filter(({ place }) => places.includes(place)),
    unrecorded: first.filter(finding => !hasFallen(finding)),
  }
}

export function asMarkdown(table: Table): string {
  const [header = [], ...rows] = table
  const widths = header.map((_, column) => Math.max(3, ...table.map(row => row[column]?.length ?? 0)))
  const line = (row: readonly string[]): string =>
    `| ${widths.map((width, column) => (row[column] ?? '')[column === 0 ? 'padEnd' : 'padStart'](width)).join(' | ')} |\n`
  const rule = widths.map((width, column) => (column === 0 ? '-' : ':').padStart(width, '-'))
  return [header, rule, ...rows].map(line).join('')
}

/** On the page, a comment names the part whose table follows it. */
function locate(page: string, part: string): { start: number; end: number } {
  const found = new RegExp(`(<!-- bench: ${part} -->\n\n)(?:\\|.*\n)+`).exec(page)
  if (!found) throw new Error(`The page has no table after <!-- bench: ${part} -->`)
  return { start: found.index + (found[1]?.length ?? 0), end: found.index + found[0].length }
}

export function tableOn(page: string, part: string): Table {
  const { start, end } = locate(page, part)
  const table = tokensOf(page.slice(start, end)).find(token => token.type === 'table')
  if (!table) throw new Error(`What follows <!-- bench: ${part} --> is not a table`)
  return [table.header, ...table.rows].map(row => row.map(cell => cell.text))
}

export function withTable(page: string, part: string, table: Table): string {
  const { start, end } = locate(page, part)
  return page.slice(0, start) + asMarkdown(table) + page.slice(end)
}
