import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import { codeFrame, printable } from './code-frame.js'
import { compile } from './compile.js'
import { compileApart } from './compile-apart.js'
import { applyEdits } from './edits.js'
import { explain, type Thrown } from './explain.js'
import { isHarmless } from './harmless.js'
import type { Oxc } from './oxc.js'
import { lineStarts, placeOf, positionAt } from './text.js'

export interface PreparedProgram {
  /** What `evaluateProgram` runs. */
  readonly code: string
  /** The failure message for something that the program threw. */
  explain(thrown: Thrown): string
}

export interface PrepareOptions {
  /** The names of the bindings, such as `tools`. */
  readonly globals: readonly string[]
  readonly catalog?: Catalog
  /** Ends the parsing of a large program, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal
}

const MOST_SOURCE_BYTES = 4 * 1024 * 1024
/** The parser quotes the source in some messages. */
const LONGEST_PROBLEM = 400

let oxc: Promise<Oxc> | undefined

/** Strips types and unwraps. Rejects with a refusal for a program that is too large or does not parse. */
export async function prepareProgram(text: string, options: PrepareOptions): Promise<PreparedProgram> {
  const { globals, catalog = defaultCatalog, signal } = options
  const bytes = Buffer.byteLength(text)
  if (bytes > MOST_SOURCE_BYTES)
    throw new Refusal(catalog, 'PROGRAM_TOO_LARGE', { bytes, limit: MOST_SOURCE_BYTES })
  const source = text.replace(/^\ufeff/, '')
  const request = { source, globals, importAdvice: catalog.message('PROGRAM_UNKNOWN_MODULE', { globals }) }
  const compiled = isHarmless(source)
    ? compile(await loadOxc(), request)
    : await compileApart(request, catalog, signal)
  if ('problem' in compiled) {
    const position = positionAt(lineStarts(source), Math.min(compiled.offset, source.trimEnd().length))
    const problem = printable(compiled.problem.slice(0, LONGEST_PROBLEM))
    throw new Refusal(catalog, 'PROGRAM_SYNTAX', {
      problem,
      place: placeOf(position),
      frame: codeFrame(source, position),
    })
  }
  const code = applyEdits(compiled.script, compiled.edits)
  return { code, explain: thrown => explain(source, code, compiled, thrown) }
}

function loadOxc(): Promise<Oxc> {
  oxc ??= Promise.all([import('oxc-parser'), import('oxc-transform')]).then(
    ([{ parseSync }, { transformSync }]) => ({
      parseSync,
      transformSync,
    }),
  )
  return oxc
}
