import { prepareProgram } from '@oda/code-runner/program/internal'
import { type Catalog, defaultCatalog, isRefusal, messageOf } from '@oda/error-catalog'
import type { CheckRequest, Finding, ProgramCheck, TypeChecker } from '@oda/protocol'
import { createSchemas } from '@oda/schema-dsl'
import { onAbort, settlesWithin } from '@oda/util/internal'
import { Compiler } from './compiler.js'
import { findingOf, printableLine, placeIn } from './findings.js'
import { jobFor } from './job.js'
import { MOST_SUSPECTS } from './wire.js'

/** Characters. The compiler reads a longer program for seconds, and such a program is mostly data. */
const LONGEST_PROGRAM = 256 * 1024

export interface TypeCheckerOptions {
  readonly catalog?: Catalog | undefined
  /** How long one program may take, once the compiler has loaded. Default: 5,000. */
  readonly timeMs?: number | undefined
  /** The heap of the compiler's process. Default: 512. */
  readonly heapMiB?: number | undefined
}

/** Cheap: the compiler is loaded, in a process of its own, by the first check that needs it. */
export function createTypeChecker(options: TypeCheckerOptions = {}): TypeChecker {
  const { catalog = defaultCatalog, timeMs = 5000, heapMiB = 512 } = options
  const schemas = createSchemas({ catalog })
  const compiler = new Compiler({ timeMs, heapMiB })
  const closing = new AbortController()

  /** The runner's own parser decides, so that the two never disagree. */
  async function syntaxError(program: string, signal: AbortSignal): Promise<Finding | undefined> {
    try {
      await prepareProgram(program, { globals: ['tools'], catalog, signal })
      return undefined
    } catch (error) {
      if (!isRefusal(error, 'PROGRAM_SYNTAX')) throw error
      const place = placeIn(`    at ${error.params.place}`) ?? { line: 1, column: 1 }
      const message = printableLine(error.message.split('\n', 1).join())
      return { ...place, end: place, kind: 'syntax', message, certain: false }
    }
  }

  async function check(request: CheckRequest, signal: AbortSignal): Promise<ProgramCheck> {
    const job = jobFor(request)
    if (!job && request.failure) return { findings: [] }
    if (request.program.length > LONGEST_PROGRAM)
      throw new Error(`the program has more than ${LONGEST_PROGRAM} characters`)
    const fault = await syntaxError(request.program, signal)
    if (fault || !job) return { findings: fault && !request.failure ? [fault] : [] }
    const suspects = await compiler.run(job, signal, request.owner)
    const judging = Promise.all(suspects.map(suspect => findingOf(suspect, { request, catalog, schemas })))
    if (!(await settlesWithin(judging, timeMs)))
      throw new Error(`a tool's validator took more than ${timeMs} ms`)
    const findings = (await judging).filter(finding => finding !== undefined)
    if (suspects.length < MOST_SUSPECTS) return { findings }
    return { findings, incomplete: catalog.message('CHECK_STOPPED_EARLY', { limit: MOST_SUSPECTS }) }
  }

  return {
    async check(request) {
      const stop = new AbortController()
      const listening = [closing.signal, request.signal].map(signal =>
        onAbort(signal, () => stop.abort(new Error('it was stopped'))),
      )
      try {
        return await check(request, stop.signal)
      } catch (error) {
        const reason = printableLine(messageOf(error)).replace(/\.$/, '')
        return { findings: [], incomplete: catalog.message('CHECK_GAVE_UP', { reason }) }
      } finally {
        for (const stopListening of listening) stopListening()
      }
    },
    close() {
      closing.abort()
      return compiler.close()
    },
  }
}
