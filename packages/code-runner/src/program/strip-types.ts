import type { OxcError, TransformResult } from 'oxc-transform'
import { PROGRAM_FILE } from '../wire/program-names.js'
import { printable } from './code-frame.js'
import type { Oxc } from './oxc.js'
import { keepOnly, lineStarts, type Position, positionAt } from './text.js'

/** JavaScript, and the source map that leads back. Line 1 of the source is line `1 + linesAdded` in the map. */
export interface Stripped {
  readonly script: string
  /** Left out where the script is the source itself. */
  readonly mappings?: string
  readonly linesAdded: number
}

export interface SyntaxFault {
  readonly problem: string
  readonly offset: number
}

/** The parser quotes the source in some messages. */
const LONGEST_PROBLEM = 400
const OPENING = 'async function program() {\n'

/** oxc has no option to allow a `return` beside top-level `await`; it reports this, by no code, and carries on. */
export function isTopLevelReturn(error: { readonly message: string }): boolean {
  return error.message.startsWith("A 'return' statement can only be used within a function body")
}

/** A final `async function () {…}` is a wrapper. Anywhere else it is left for V8 to refuse. */
function isNamelessFunction(error: OxcError): boolean {
  return error.message === 'Expected function name'
}

/** Reads a program as a module, for its imports and namespaces, or else as a function body, which is not strict. */
export function stripTypes(oxc: Oxc, source: string): Stripped | SyntaxFault {
  const { code, map, errors } = oxc.transformSync(PROGRAM_FILE, source, {
    sourceType: 'module',
    sourcemap: true,
  })
  const error = errors.find(found => isFatal(found) && !isTopLevelReturn(found) && !isNamelessFunction(found))
  if (!error) return { script: code, mappings: map?.mappings ?? '', linesAdded: 0 }
  return stripFunctionBody(oxc, source) ?? faultOf(error, source)
}

/** The same for a file, which has nothing to unwrap. */
export function stripFileTypes(oxc: Oxc, source: string): Stripped | SyntaxFault {
  const readAs = (sourceType: 'module' | 'commonjs'): TransformResult =>
    oxc.transformSync(PROGRAM_FILE, source, { sourceType, sourcemap: true })
  const module = readAs('module')
  const error = module.errors.find(isFatal)
  const { code, map, errors } = error ? readAs('commonjs') : module
  if (error && errors.some(isFatal)) return faultOf(error, source)
  return { script: code, mappings: map?.mappings ?? '', linesAdded: 0 }
}

function stripFunctionBody(oxc: Oxc, source: string): Stripped | undefined {
  const wrapped = `${OPENING}${source}\n}`
  const { code, map, errors } = oxc.transformSync(PROGRAM_FILE, wrapped, {
    sourceType: 'script',
    sourcemap: true,
  })
  if (errors.some(isFatal)) return undefined
  // A second statement means that the source closed the function itself.
  if (oxc.parseSync(PROGRAM_FILE, wrapped, { sourceType: 'script' }).program.body.length !== 1)
    return undefined
  const script = keepOnly(code, code.indexOf('{') + 1, code.lastIndexOf('}'))
  return { script, mappings: map?.mappings ?? '', linesAdded: 1 }
}

/** The fault as a message may show it. */
export function describeFault(fault: SyntaxFault, source: string): { problem: string; position: Position } {
  return {
    problem: printable(fault.problem.slice(0, LONGEST_PROBLEM)),
    position: positionAt(lineStarts(source), Math.min(fault.offset, source.trimEnd().length)),
  }
}

function isFatal(error: OxcError): boolean {
  const severity: string = error.severity
  return severity === 'Error'
}

function faultOf({ message, helpMessage, labels }: OxcError, source: string): SyntaxFault {
  // Labels count UTF-8 bytes. Of several, the latest is the fault and the others are what it clashes with.
  const bytes = Math.max(0, ...labels.map(label => label.start))
  const offset = Buffer.from(source).toString('utf8', 0, bytes).length
  return { problem: helpMessage ? `${message} (${helpMessage})` : message, offset }
}
