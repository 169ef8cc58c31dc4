import type { Catalog } from '@oda/error-catalog'
import type { Tables } from '../calls/binding-table.js'
import { PROGRAM_FILE } from '../wire/program-names.js'
import { codeFrame, printable } from './code-frame.js'
import { slipLine } from './slips.js'
import type { Source } from './source.js'
import { offsetAt, type Position, placeOf } from './text.js'

export interface Thrown {
  /** As in `TypeError: x`. */
  readonly headline: string
  /** V8's stack, or whatever the program put in its place. */
  readonly stack: string
}

/** By the name that each has in a stack. */
export type Sources = ReadonlyMap<string, Source>

interface Frame extends Position {
  readonly source: Source
  readonly name?: string | undefined
}

const MOST_FRAMES = 10
/** Characters read from the end of a stack, where its frames are. */
const STACK_READ = 32_768
const LONGEST_NAME = 200
const FRAME = /^ {4}at (?:async )?(.+):(\d{1,9}):(\d{1,9})\)?$/gm
/** How V8 starts the stack of an error that it found while compiling: the line, its text, and marks under it. */
const COMPILE_ERROR = /^(.+):(\d{1,9})\n.*\n([ \t]*)/
/** How V8 quotes a compiled file's use of an import. */
const IMPORT_READ = /\(0 ?, \$oda\$imports\.([^\s)]+)\)|\$oda\$imports\.(\S)/g

/** The headline, the frames that are in `sources`, the code around the first, and a line if it is a common slip. */
export function explain(thrown: Thrown, sources: Sources, catalog: Catalog, tables?: Tables): string {
  const headline = thrown.headline.replace(IMPORT_READ, '$1$2')
  const rows = new Set<string>()
  let first: { text: string; position: Position } | undefined
  for (const { name, source, ...generated } of framesOf(thrown.stack, sources)) {
    const position = source.locate(generated)
    if (!position) continue
    first ??= { text: source.text, position }
    const place = printable(placeOf(position, source.path))
    rows.add(name ? `    at ${printable(name)} (${place})` : `    at ${place}`)
  }
  if (!first) return headline
  const { text, position } = first
  const slip = slipLine(headline, { source: text, offset: offsetAt(text, position) }, catalog, tables)
  return [headline, ...rows, '', codeFrame(text, position), ...(slip ? [slip] : [])].join('\n')
}

function framesOf(stack: string, sources: Sources): Frame[] {
  const [, file = '', line, indent = ''] = COMPILE_ERROR.exec(stack.slice(0, STACK_READ)) ?? []
  const source = sources.get(file)
  if (source) return [{ source, line: Number(line), column: indent.length }]
  return [...stack.slice(-STACK_READ).matchAll(FRAME)]
    .flatMap(([, text = '', line, column]) => {
      const found = nameAndSource(text, sources)
      return found ? [{ ...found, line: Number(line), column: Number(column) - 1 }] : []
    })
    .slice(0, MOST_FRAMES)
}

/** `text` is `file` or `name (file`, and both a name and a file may have brackets of their own. */
function nameAndSource(text: string, sources: Sources): Pick<Frame, 'name' | 'source'> | undefined {
  const whole = sources.get(text)
  if (whole) return { source: whole }
  for (const { index } of text.slice(0, LONGEST_NAME + 2).matchAll(/ \(/g)) {
    const source = sources.get(text.slice(index + 2))
    const name = text.slice(0, index)
    // Node runs the top level of a CommonJS file as a nameless method.
    const isTopLevel =
      name.includes('$oda$') || (name === 'Object.<anonymous>' && source?.path !== PROGRAM_FILE)
    if (source) return { source, name: isTopLevel ? undefined : name }
  }
  return undefined
}
