import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import type { RunRequest } from '@oda/protocol'
import type { Tables } from '../calls/binding-table.js'
import { PROGRAM_FILE } from '../wire/program-names.js'
import { MOST_SOURCE_BYTES } from '../wire/source-files.js'
import { codeFrame } from './code-frame.js'
import { explain, type Sources, type Thrown } from './explain.js'
import { Parser } from './parser.js'
import { slipLine } from './slips.js'
import { CompiledSource } from './source.js'
import { describeFault } from './strip-types.js'
import { placeOf } from './text.js'

export interface PreparedProgram {
  /** What `evaluateProgram` runs. */
  readonly code: string
  readonly unreturned: Parameters<NonNullable<RunRequest['onUnreturned']>>[0] | undefined
  /** The failure message for something that the program threw, or one of the `files` that it imported. */
  explain(thrown: Thrown, tables?: Tables, files?: Sources): string
}

export interface PrepareOptions {
  /** The names of the bindings, such as `tools`. */
  readonly globals: readonly string[]
  readonly catalog?: Catalog
  /** Ends the parsing of a large program, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal
}

/** Strips types and unwraps. Rejects with a refusal for a program that is too large or does not parse. */
export async function prepareProgram(text: string, options: PrepareOptions): Promise<PreparedProgram> {
  const { globals, catalog = defaultCatalog, signal } = options
  const bytes = Buffer.byteLength(text)
  if (bytes > MOST_SOURCE_BYTES)
    throw new Refusal(catalog, 'PROGRAM_TOO_LARGE', { bytes, limit: MOST_SOURCE_BYTES })
  const source = text.replace(/^\ufeff/, '')
  const request = {
    source,
    globals,
    importAdvice: catalog.message('PROGRAM_UNKNOWN_MODULE', { globals }),
    pathAdvice: catalog.message('IMPORT_NO_FILE', {}),
  }
  const parser = new Parser(catalog)
  const compiled = await parser.parse('program', request, signal).finally(() => parser.close())
  if ('problem' in compiled) {
    const { problem, position } = describeFault(compiled, source)
    const slip = slipLine(`SyntaxError: ${problem}`, { source, offset: compiled.offset }, catalog)
    const frame = codeFrame(source, position) + (slip ? `\n${slip}` : '')
    throw new Refusal(catalog, 'PROGRAM_SYNTAX', { problem, place: placeOf(position), frame })
  }
  const program = new CompiledSource(PROGRAM_FILE, source, compiled)
  const { unreturned } = compiled
  const line = unreturned && program.locateInScript(unreturned.offset)?.line
  return {
    code: program.code,
    unreturned: line ? { line, isToolCall: unreturned.isToolCall } : undefined,
    explain: (thrown, tables, files) =>
      explain(thrown, new Map([...(files ?? []), [PROGRAM_FILE, program]]), catalog, tables),
  }
}
