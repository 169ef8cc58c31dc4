import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import { PROGRAM_FILE } from '../wire/program-names.js'
import { codeFrame, printable } from './code-frame.js'
import type { Compiled } from './compile.js'
import { offsetBefore } from './edits.js'
import { lineStarts, type Position, placeOf, positionAt } from './text.js'

export interface Thrown {
  /** As in `TypeError: x`. */
  readonly headline: string
  /** V8's stack, or whatever the program put in its place. */
  readonly stack: string
}

const MOST_FRAMES = 10
/** Characters read from the end of a stack, where its frames are. */
const STACK_READ = 32_768
const FRAME = /^ {4}at (?:async )?(?:(.{1,200}) \()?program\.ts:(\d{1,9}):(\d{1,9})\)?$/gm
/** How V8 starts the stack of an error that it found while compiling: the line, its text, and marks under it. */
const COMPILE_ERROR = /^program\.ts:(\d{1,9})\n.*\n([ \t]*)/

/** The headline, the frames that are the program's own, and the code around the first. */
export function explain(
  source: string,
  code: string,
  compiled: Compiled,
  { headline, stack }: Thrown,
): string {
  const frames = framesOf(stack)
  if (frames.length === 0) return headline
  const locate = locator(code, compiled)
  const rows = new Set<string>()
  let first: Position | undefined
  for (const { name, ...generated } of frames) {
    const position = locate(generated)
    if (!position) continue
    first ??= position
    rows.add(name ? `    at ${printable(name)} (${placeOf(position)})` : `    at ${placeOf(position)}`)
  }
  return first ? [headline, ...rows, '', codeFrame(source, first)].join('\n') : headline
}

function framesOf(stack: string): (Position & { name?: string })[] {
  const early = COMPILE_ERROR.exec(stack.slice(0, STACK_READ))
  if (early) return [{ line: Number(early[1]), column: early[2]?.length ?? 0 }]
  return [...stack.slice(-STACK_READ).matchAll(FRAME)]
    .slice(0, MOST_FRAMES)
    .map(([, name, line, column]) => ({
      name: name?.includes('$oda$') ? undefined : name,
      line: Number(line),
      column: Number(column) - 1,
    }))
}

/** Leads from the code that ran, back through the edits and then the source map, to the source. */
function locator(code: string, compiled: Compiled): (generated: Position) => Position | undefined {
  const { script, mappings, edits, linesAdded } = compiled
  const map = new TraceMap({ version: 3, sources: [PROGRAM_FILE], names: [], mappings })
  const codeLines = lineStarts(code)
  const scriptLines = lineStarts(script)
  return ({ line, column }) => {
    const start = codeLines[line - 1]
    if (start === undefined || column < 0 || start + column > (codeLines[line] ?? code.length))
      return undefined
    const offset = offsetBefore(edits, start + column)
    if (offset === null) return undefined
    const stripped = positionAt(scriptLines, offset)
    let found = originalPositionFor(map, stripped)
    if (found.line === null) found = originalPositionFor(map, { ...stripped, bias: LEAST_UPPER_BOUND })
    if (found.line === null || found.line <= linesAdded) return undefined
    return { line: found.line - linesAdded, column: found.column }
  }
}
