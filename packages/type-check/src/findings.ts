import type { Catalog } from '@oda/error-catalog'
import { formatPath } from '@oda/lossless-json'
import { callExpression, type CheckRequest, type Finding, type Schemas } from '@oda/protocol'
import { clipEnd } from '@oda/util/internal'
import { nameOf } from './job.js'
import { unknownTool } from './unknown-tool.js'
import type { Fact, Span, Suspect } from './wire.js'

const LONGEST_MESSAGE = 400
const FIRST_FRAME = /^ {4}at (?:.* \()?program\.ts:(\d+):(\d+)\)?$/m

export interface Judge {
  readonly request: CheckRequest
  readonly catalog: Catalog
  readonly schemas: Schemas
}

type Verdict = Pick<Finding, 'kind' | 'message'> & { readonly certain?: boolean }

/** The finding that a suspect amounts to, given what only the host knows: all the tools, and their validators. */
export async function findingOf(suspect: Suspect, judge: Judge): Promise<Finding | undefined> {
  const { failure } = judge.request
  const verdict = failure && isCauseOf(suspect, failure) ? undefined : await verdictOn(suspect.fact, judge)
  if (!verdict) return undefined
  const { kind, message, certain = true } = verdict
  const { start, end } = suspect.at
  return { ...start, end, kind, message: printableLine(message), certain: certain && suspect.certain }
}

/** Names and values come from programs and servers, and the message may go to a terminal. */
export function printableLine(text: string): string {
  return clipEnd(text, LONGEST_MESSAGE).replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, ' ')
}

/** The first place in the program that a failure's message names. */
export function placeIn(message: string): Span['start'] | undefined {
  const [, line, column] = FIRST_FRAME.exec(message) ?? []
  return line === undefined ? undefined : { line: Number(line), column: Number(column) }
}

function isCauseOf({ fact, failsAt }: Suspect, failure: NonNullable<CheckRequest['failure']>): boolean {
  if (failure.kind === 'invalid-output') return fact.kind === 'await' && fact.isReturned
  const place = placeIn(failure.message)
  const order = (a: Span['start'], b: Span['start']): number => a.line - b.line || a.column - b.column
  return Boolean(place && failsAt && order(failsAt.start, place) <= 0 && order(place, failsAt.end) <= 0)
}

async function verdictOn(fact: Fact, judge: Judge): Promise<Verdict | undefined> {
  const { request, catalog } = judge
  switch (fact.kind) {
    case 'unknown': {
      if (fact.path.join('.') === 'run_code')
        return { kind: 'tool', message: catalog.message('PROGRAM_CANNOT_RUN_CODE', {}) }
      const unknown = unknownTool(fact, request)
      if (!unknown) return undefined
      const message = catalog.message('CHECK_NO_TOOL', { call: callExpression(fact.path), ...unknown })
      return { kind: 'tool', message, certain: unknown.certain }
    }
    case 'denied':
      return { kind: 'tool', message: catalog.message('CHECK_DENIED', { call: callExpression(fact.path) }) }
    case 'bare':
      return { kind: 'tool', message: catalog.message('CHECK_WITHOUT_TOOLS', fact) }
    case 'argument':
      return (await isRefused(fact, judge))
        ? { kind: 'argument', message: argumentMessage(fact, catalog) }
        : undefined
    case 'result':
      return { kind: 'result', message: catalog.message('CHECK_NO_PROPERTY', fact) }
    case 'await':
      return { kind: 'await', message: catalog.message('CHECK_NOT_AWAITED', fact) }
  }
}

type ArgumentFact = Extract<Fact, { kind: 'argument' }>

/** A validator may coerce, fill in or forgive what its JSON Schema rules out, so it is asked about a sample. */
async function isRefused({ tool: name, problem, sample }: ArgumentFact, judge: Judge): Promise<boolean> {
  const tool = judge.request.tools.find(other => nameOf(other) === name)
  const { violations = [] } = await (tool?.checkArguments?.(sample) ??
    judge.schemas.adopt(tool?.inputSchema ?? {}, 'input').check(sample))
  const path = formatPath(problem.path)
  const holds = (outer: string, inner: string): boolean =>
    outer === '' || inner === outer || inner.startsWith(`${outer}.`) || inner.startsWith(`${outer}[`)
  return violations.some(
    blamed => holds(path, blamed.path) || (problem.blamesHolder && holds(blamed.path, path)),
  )
}

function argumentMessage({ tool, problem }: ArgumentFact, catalog: Catalog): string {
  const common = { tool, path: formatPath(problem.path) }
  if (problem.is === 'wrong') return catalog.message('CHECK_ARGUMENT_WRONG', { ...problem, ...common })
  if (problem.is === 'missing') return catalog.message('CHECK_ARGUMENT_MISSING', { ...problem, ...common })
  const { expected: known, nearest } = problem
  return catalog.message('CHECK_ARGUMENT_EXTRA', { ...common, known, nearest })
}
