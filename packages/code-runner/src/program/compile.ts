import { type Edit, inOrder, insert } from './edits.js'
import { fencedReadings } from './fences.js'
import { moduleEdits } from './module-syntax.js'
import type { Oxc } from './oxc.js'
import { isTopLevelReturn, type Stripped, type SyntaxFault, stripTypes } from './strip-types.js'
import { fenceIn } from './syntax-tree.js'
import { findUnreturned, type Unreturned } from './unreturned.js'
import { unwrap } from './unwrap.js'

export interface CompileRequest {
  readonly source: string
  readonly globals: readonly string[]
  /** Added to the error for a module that does not exist. */
  readonly importAdvice: string
  /** Added in its place if there is a file of that name. */
  readonly pathAdvice: string
}

/** Plain data, so that it can come back from the parser process. The code to run is `script` after `edits`. */
export interface Compiled extends Stripped {
  readonly edits: readonly Edit[]
  readonly unreturned?: Unreturned | undefined
}

const STRAY_FENCE = 'Unexpected Markdown fence (send one program, in at most one fenced block)'

/** Compiles the source as it stands or, if that is no program, the block that it fences. */
export function compile(oxc: Oxc, request: CompileRequest): Compiled | SyntaxFault {
  const plain = compileReading(oxc, request.source, request)
  if (!('problem' in plain)) return plain
  let fault: SyntaxFault | undefined
  for (const reading of fencedReadings(oxc, request.source)) {
    const fenced = compileReading(oxc, reading, request)
    if (!('problem' in fenced)) return fenced
    fault ??= fenced
  }
  return fault ?? plain
}

function compileReading(
  oxc: Oxc,
  reading: string,
  { globals, importAdvice, pathAdvice }: CompileRequest,
): Compiled | SyntaxFault {
  const stripped = stripTypes(oxc, reading.replace(/^(\s*)#!/, '$1//'))
  if ('problem' in stripped) return stripped
  const { script } = stripped
  const parsed = oxc.parseSync('program.js', script, { sourceType: 'module', preserveParens: false })
  const { program } = parsed
  if (reading.includes('```') && fenceIn(program))
    return { problem: STRAY_FENCE, offset: reading.indexOf('```') }
  const strict = program.body.some(
    statement => 'directive' in statement && statement.directive === 'use strict',
  )
  const unwrapped = unwrap(program, { script, globals, returns: parsed.errors.some(isTopLevelReturn) })
  // The script parsed on its own, so its brackets balance and nothing in it can close this function.
  const edits = inOrder([
    insert(
      0,
      `return [${JSON.stringify(importAdvice)}, async function () {${strict ? "'use strict';" : ''}\n`,
    ),
    ...moduleEdits(parsed),
    ...unwrapped.edits,
    insert(script.length, `\n}, ${JSON.stringify(pathAdvice)}]`),
  ])
  const around = [...unwrapped.body, ...program.body]
  return { ...stripped, edits, unreturned: findUnreturned(unwrapped.body, { globals, around }) }
}
