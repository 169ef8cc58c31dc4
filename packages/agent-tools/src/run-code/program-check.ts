import type { Catalog } from '@oda/error-catalog'
import type {
  CheckRequest,
  Finding,
  Packages,
  ProgramCheck,
  RunOutcome,
  TypeCheck,
  TypeChecker,
} from '@oda/protocol'
import type { ChatInside } from '@oda/protocol/internal'
import { settlesWithin } from '@oda/util/internal'

const MOST_LINES = 8
const MOST_PLACES = 5
/** How long a failure waits for its explanation, behind the compiler's start and other chats' checks. */
const EXPLAIN_MS = 15_000

/** `tools` as a whole, as in `Object.keys(tools)` or `name in tools`. */
const USES_ALL_TOOLS = /(?:\(|\bin )tools\b(?![.[])/

export interface TypeChecking {
  readonly when: TypeCheck
  readonly checker: TypeChecker
}

/** A call waits for its tool anyway. This is for a check, and for a program that lists tools as soon as Oda has started. */
export function toolsArrivedFor(program: string, chat: ChatInside): Promise<void> {
  return chat.toolsArrived(USES_ALL_TOOLS.test(program) ? undefined : program)
}

/** Checks programs against the tools that one chat has at that moment. */
export class ProgramChecks {
  constructor(
    private readonly chat: ChatInside,
    private readonly packages: Packages,
    private readonly catalog: Catalog,
    private readonly checking: TypeChecking | undefined,
  ) {}

  async check(
    request: Pick<CheckRequest, 'program' | 'failure' | 'called' | 'signal'>,
  ): Promise<ProgramCheck> {
    const { chat, packages, catalog, checking } = this
    if (!checking) return { findings: [], incomplete: catalog.message('CHECK_NOT_INSTALLED', {}) }
    if (!request.failure) await toolsArrivedFor(request.program, chat)
    return checking.checker.check({
      ...request,
      owner: chat.access.chatId,
      tools: chat.tools(),
      denied: chat.deniedTools?.(),
      changing: chat.expectedNamespaces(),
      adder: { path: ['package_run'], replaces: packages.list().flatMap(plugin => plugin.tools) },
    })
  }

  /** With `before`: why the program may not run, or else the line that says that it was not checked. */
  async before(program: string, signal: AbortSignal): Promise<{ refusal?: string; lines: string[] }> {
    if (this.checking?.when !== 'before') return { lines: [] }
    const { findings, incomplete } = await this.check({ program, signal })
    if (signal.aborted) return { lines: [] }
    const lines = incomplete ? [incomplete] : []
    if (!findings.some(finding => finding.certain)) return { lines }
    // The reasons for the refusal must be among those that are shown.
    const ordered = findings.toSorted((a, b) => Number(b.certain) - Number(a.certain))
    return {
      refusal: [this.catalog.message('CHECK_REFUSED', {}), ...this.#listed(ordered)].join('\n'),
      lines,
    }
  }

  /** The lines that list the other mistakes of a program that has failed by its own fault. */
  async explain(
    program: string,
    { failure }: RunOutcome,
    called: readonly string[],
    signal: AbortSignal,
  ): Promise<string[]> {
    if (failure?.kind !== 'exception' && failure?.kind !== 'invalid-output') return []
    if (!this.checking || this.checking.when === 'off') return []
    const checking = this.check({ program, failure, called, signal })
    if (!(await settlesWithin(checking, EXPLAIN_MS)))
      return [this.catalog.message('CHECK_GAVE_UP', { reason: `it had no answer in ${EXPLAIN_MS} ms` })]
    const { findings, incomplete } = await checking
    const heading = findings.length > 0 ? [this.catalog.message('CHECK_OTHER_MISTAKES', {})] : []
    return [...heading, ...this.#listed(findings), ...(incomplete && !signal.aborted ? [incomplete] : [])]
  }

  /** A mistake that is made in several places gets one line. */
  #listed(findings: readonly Finding[]): string[] {
    const places = new Map<string, string[]>()
    for (const { message, line, column } of findings)
      places.set(message, [...(places.get(message) ?? []), `${line}:${column}`])
    const bounded = (all: readonly string[], most: number): string[] => [
      ...all.slice(0, most),
      ...(all.length > most ? [this.catalog.message('CHECK_MORE', { count: all.length - most })] : []),
    ]
    const lines = [...places].map(([message, at]) => `${bounded(at, MOST_PLACES).join(', ')}: ${message}`)
    return bounded(lines, MOST_LINES)
  }
}
