import type { Catalog } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import {
  accessModeSchema,
  type CallResult,
  type CodeRunner,
  type Confinement,
  type Redact,
  type Schemas,
  type ToolContext,
} from '@oda/protocol'
import type { ChatInside, ListedTool, ProgramTool } from '@oda/protocol/internal'
import * as z from 'zod'
import type { FoundDeclarations } from '../discovery/found-declarations.js'
import type { Results } from '../keeping/results.js'
import { askingForMode, isWider } from '../wider-access.js'
import { runCodeDescription } from './description.js'
import { showValue, withoutImages } from './images.js'
import { nextTryLines } from './next-try.js'
import { type ProgramChecks, toolsArrivedFor } from './program-check.js'
import { runHints } from './run-hints.js'
import { refusedRun, runProgram } from './run-program.js'
import { runText } from './run-text.js'
import { titleOf } from './title.js'

const BUDGET_RULE = 'must be a positive number of milliseconds; the deadline cannot be switched off'

const inputSchema = z
  .strictObject({
    code: z.string().describe('The program: TypeScript, as the body of an async function.'),
    description: z
      .string()
      .optional()
      .describe('What the program does, in five to ten words. Shown as its title.'),
    timeoutMs: z
      .number(BUDGET_RULE)
      .positive(BUDGET_RULE)
      .optional()
      .describe('Time budget for the whole run, waiting included. Default 120000; capped at 600000.'),
    access: accessModeSchema
      .optional()
      .describe('A wider mode for this one run, after a denial. Needs reason.'),
    reason: z
      .string()
      .optional()
      .describe('One sentence that tells the user why the run needs wider access.'),
  })
  // Models write better titles when asked for one, but a run is not lost for the lack of it.
  .meta({ required: ['code', 'description'] })

type Args = z.infer<typeof inputSchema>

export interface RunCodeOptions {
  readonly chat: ChatInside
  readonly runner: CodeRunner
  readonly schemas: Schemas
  readonly confinement: Confinement
  readonly catalog: Catalog
  readonly results: Results
  readonly found: FoundDeclarations
  readonly checks: ProgramChecks
  readonly redact?: Redact | undefined
  readonly isBuiltIn: (tool: ListedTool) => boolean
}

export function runCodeTool(options: RunCodeOptions): ProgramTool<Args> {
  const { chat, runner, schemas, confinement, catalog, results, checks } = options
  const describe = runCodeDescription(chat, schemas, options.isBuiltIn)
  const modeFor = askingForMode(chat, catalog)

  async function run(args: Args, call: ToolContext): Promise<CallResult> {
    const { code: program, timeoutMs } = args
    const title = titleOf(args.description, program, options.redact)
    const { refusal, lines: unchecked } = await checks.before(program, call.signal)
    // Nobody is asked to widen a run that will not start.
    const mode = await modeFor(refusal ? {} : args, () => ({ title, program }), call).catch(
      (error: unknown) => {
        // A stop during the question reads like any other stop: the runner reports it without starting anything.
        if (call.signal.aborted) return chat.access.mode
        throw error
      },
    )
    const reason = isWider(mode, chat.access.mode) && args.reason
    const live = chat.beginRun({ title, program, mode, ...(reason && { reason }) }, call)
    const endFollowing = results.follow(live.runId)
    await live.recorded?.()
    await toolsArrivedFor(program, chat)
    const access = { ...chat.access, mode }
    const { outcome, json, denied, unreturned, turnedDown } = refusal
      ? refusedRun(refusal, mode)
      : await runProgram(runner, { ...access, program, timeoutMs }, live)
    const onTooMany = (limit: number): void =>
      call.notice?.(catalog.message('RESULT_TOO_MANY_IMAGES', { limit }))
    const shown = outcome.value === undefined ? undefined : showValue(outcome.value, json, onTooMany)
    const ended = live.endCalls()
    const result = runText(outcome, shown?.text, ended, catalog)
    const facts = { runId: live.runId, program, outcome, ended, completed: endFollowing(), unreturned }
    const advice = [...nextTryLines(facts, options), ...options.found.take(live.runId, outcome, catalog)]
    const hints = await runHints({ outcome, text: result, denied, access }, confinement, catalog)
    const called = ended.completed.map(({ name }) => name)
    const mistakes =
      refusal || turnedDown || unchecked.length > 0
        ? unchecked
        : await checks.explain(program, outcome, called, live.signal)
    const text = [result, ...hints, ...mistakes, ...advice, ...(live.noticeLines?.() ?? [])].join('\n')
    const { runId, calls, end: redacted } = live.end(outcome, text, shown?.unshown)
    // What a program hands back is data and stays whole. A failure is an error, and like the record has no secrets.
    const isError = outcome.failure !== undefined
    const told = isError ? redacted : { outcome, text }
    const content = [{ type: 'text', text: told.text } as const, ...(shown?.images ?? [])]
    return {
      isError,
      ...turnedDown,
      text: told.text,
      content,
      value: { ...told.outcome, runId, calls: calls.map(withoutImages) } as Json,
    }
  }

  return {
    name: 'run_code',
    get description(): string {
      return describe()
    },
    inputSchema,
    run,
  }
}
