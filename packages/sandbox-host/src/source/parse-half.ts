import { Script } from 'node:vm'
import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import type { Half } from '@oda/protocol'
import { type Options, parse, type Token, tokTypes } from 'acorn'
import { locate } from './locate.js'

const SOURCE_LIMIT = 4 * 1024 * 1024

/** What `import(…)` is rewritten to call. As long as the keyword, so that columns stay the half's own. */
export const IMPORT_STAND_IN = '$mport'

const AS_BODY: Options = {
  ecmaVersion: 'latest',
  allowReturnOutsideFunction: true,
  allowAwaitOutsideFunction: true,
}

const AsyncFunction = (async () => {}).constructor as new (body: string) => unknown

/** Returns the source as a function body, or throws a refusal. Runs nothing. */
export function parseHalf(source: string, half: Half, catalog: Catalog): string {
  const bytes = Buffer.byteLength(source)
  if (bytes > SOURCE_LIMIT) throw new Refusal(catalog, 'HALF_TOO_LARGE', { half, bytes, limit: SOURCE_LIMIT })
  const body = source.replace(/^\uFEFF/, '').replace(/^#!/, '//')
  try {
    // The engine is the judge: it is quick, and its constructor refuses a body that closes its own function.
    new AsyncFunction(body)
    return body
  } catch (error) {
    const fault = findFault(body)
    // An EvalError says only that this process may not compile strings, which leaves the verdict to acorn.
    if (!fault && error instanceof EvalError) return body
    const tooDeep = error instanceof RangeError
    throw new Refusal(catalog, 'HALF_PARSE_FAILED', {
      half,
      problem: tooDeep ? 'The code is nested too deeply' : (fault?.problem ?? messageOf(error)),
      at: fault && locate(body, fault.offset),
      moduleSyntax: fault !== undefined && /^(?:import|export)\b/.test(body.slice(fault.offset)),
    })
  }
}

/** A script whose value is the half as an async function. */
export function compileHalf(source: string, filename: string, catalog: Catalog): Script {
  const body = redirectImports(parseHalf(source, 'host', catalog))
  return new Script(`(async function () {\n${body}\n})`, { filename, lineOffset: -1 })
}

/** The engine does not say where it stopped, so acorn is asked. */
function findFault(body: string): { problem: string; offset: number } | undefined {
  try {
    parse(body, AS_BODY)
    return undefined
  } catch (error) {
    if (!(error instanceof SyntaxError && 'pos' in error && typeof error.pos === 'number')) return undefined
    return { problem: error.message.replace(/ \(\d+:\d+\)$/, ''), offset: error.pos }
  }
}

/** Node lets a context word its own answer to `import()` only under an experimental flag. */
function redirectImports(body: string): string {
  if (!/\bimport\s*[(/]/.test(body)) return body
  const pieces: string[] = []
  let copied = 0
  const onToken = ({ type, start, end }: Token): void => {
    if (type !== tokTypes._import) return
    pieces.push(body.slice(copied, start), IMPORT_STAND_IN)
    copied = end
  }
  try {
    parse(body, { ...AS_BODY, onToken })
  } catch {
    // The engine has accepted this code. An import() past the point where acorn gave up is refused in Node's words.
  }
  return pieces.join('') + body.slice(copied)
}
