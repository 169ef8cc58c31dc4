import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import type { Compiled } from './compile.js'
import { applyEdits, offsetBefore } from './edits.js'
import { lineStarts, type Position, positionAt } from './text.js'

/** A text that an error can point into. */
export interface Source {
  /** The name that messages give it. */
  readonly path: string
  readonly text: string
  /** Where a place in the code that ran is in `text`. */
  locate(generated: Position): Position | undefined
}

/** Leads from the code that ran, back through the edits and then the source map, to the source. */
export class CompiledSource implements Source {
  readonly path: string
  readonly text: string
  readonly code: string
  readonly #compiled: Compiled
  #codeLines: number[] | undefined
  #scriptLines: number[] | undefined
  #map: TraceMap | undefined

  constructor(path: string, text: string, compiled: Compiled) {
    this.path = path
    this.text = text
    this.code = applyEdits(compiled.script, compiled.edits)
    this.#compiled = compiled
  }

  locate({ line, column }: Position): Position | undefined {
    const lines = (this.#codeLines ??= lineStarts(this.code))
    const start = lines[line - 1]
    if (start === undefined || column < 0 || start + column > (lines[line] ?? this.code.length))
      return undefined
    const offset = offsetBefore(this.#compiled.edits, start + column)
    return offset === null ? undefined : this.locateInScript(offset)
  }

  locateInScript(offset: number): Position | undefined {
    const { script, mappings, linesAdded } = this.#compiled
    const stripped = positionAt((this.#scriptLines ??= lineStarts(script)), offset)
    if (mappings === undefined) return stripped
    const map = (this.#map ??= new TraceMap({ version: 3, sources: [''], names: [], mappings }))
    let found = originalPositionFor(map, stripped)
    if (found.line === null) found = originalPositionFor(map, { ...stripped, bias: LEAST_UPPER_BOUND })
    if (found.line === null || found.line <= linesAdded) return undefined
    return { line: found.line - linesAdded, column: found.column }
  }
}
