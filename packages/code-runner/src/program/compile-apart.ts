import { type ExecFileException, execFile } from 'node:child_process'
import { createRequire } from 'node:module'
import { type Catalog, Refusal } from '@oda/error-catalog'
import { shortageOf } from '../descriptors.js'
import { parserScript } from '../parser-script.js'
import type { Compiled, CompileRequest } from './compile.js'
import type { SyntaxFault } from './strip-types.js'

/** Time for any program, and more for each MiB of it: 4 MiB of short statements are seconds of honest work. */
const BASE_MS = 5000
const MS_PER_MIB = 5000
const MOST_OUTPUT_BYTES = 128 * 1024 * 1024
/** Both ends of three pipes, and of the one that tells Node whether the program was found. */
const DESCRIPTORS = 8

/** Compiles in a throwaway process, which may crash or be ended without harm to the host. */
export async function compileApart(
  request: CompileRequest,
  catalog: Catalog,
  signal: AbortSignal | undefined,
): Promise<Compiled | SyntaxFault> {
  // A `spawn` that runs out halfway never closes the pipes that it had made.
  const shortage = shortageOf(DESCRIPTORS)
  if (shortage) throw new Refusal(catalog, 'PROGRAM_PARSER_FAILED', { cause: shortage })
  const script = parserScript()
  const host = createRequire(import.meta.url)
  const paths = [script, host.resolve('oxc-parser'), host.resolve('oxc-transform')]
  const timeout = BASE_MS + Math.floor((request.source.length / 2 ** 20) * MS_PER_MIB)
  const options = { env: {}, timeout, signal, killSignal: 'SIGKILL', maxBuffer: MOST_OUTPUT_BYTES } as const
  const output = await new Promise<string>((resolve, reject) => {
    const child = execFile(process.execPath, paths, options, (error, stdout, stderr) => {
      if (error) reject(signal?.aborted ? signal.reason : refusalFor(error, stderr, catalog))
      else resolve(stdout)
    })
    // A process that died before reading is reported by its exit.
    child.stdin?.on('error', () => {}).end(JSON.stringify(request))
  })
  return JSON.parse(output) as Compiled | SyntaxFault
}

function refusalFor(error: ExecFileException, stderr: string, catalog: Catalog): Refusal {
  if (error.killed) return new Refusal(catalog, 'PROGRAM_TOO_COMPLEX', { cause: 'the parser took too long' })
  if (error.signal || error.code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') {
    return new Refusal(catalog, 'PROGRAM_TOO_COMPLEX', { cause: 'the parser ran out of stack or memory' })
  }
  const cause = /^\w*Error\b.{0,300}/m.exec(stderr)?.[0] ?? String(error.code)
  return new Refusal(catalog, 'PROGRAM_PARSER_FAILED', { cause }, { cause: error })
}
