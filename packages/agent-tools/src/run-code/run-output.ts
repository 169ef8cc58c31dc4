import { type Catalog, Refusal } from '@oda/error-catalog'
import type { CallRecord, RunRecord, Tool, ToolContext } from '@oda/protocol'
import { type ChatInside, getsValue, type KeptOutput } from '@oda/protocol/internal'
import { startOf } from '@oda/util/internal'
import * as z from 'zod'
import { READS } from '../annotations.js'
import { withoutImages } from './images.js'

const DEFAULT_CHARACTERS = 40_000
const DEFAULT_CALLS = 20

const inputSchema = z.strictObject({
  runId: z.string(),
  offset: z.int().min(0).optional().describe('The first character of the output to read. Default 0.'),
  limit: z.int().min(0).optional().describe(`How many characters. Default ${DEFAULT_CHARACTERS}.`),
  callOffset: z.int().min(0).optional().describe('The first call record to read. Default 0.'),
  callLimit: z.int().min(0).optional().describe(`How many call records. Default ${DEFAULT_CALLS}.`),
})

const outputSchema = z.object({
  title: z.string(),
  program: z.string(),
  ended: z.boolean().describe('A run that is still working has no output yet.'),
  text: z.string().describe('The asked-for part of the output.'),
  length: z.int().describe('Characters in the whole output.'),
  nextOffset: z.int().optional().describe('Present if there is more output.'),
  calls: z
    .array(
      z.looseObject({
        callId: z.string(),
        name: z.string(),
        state: z.string(),
        args: z.unknown(),
        result: z.unknown().optional(),
      }),
    )
    .describe('Long arguments and results are shortened, with … where something is missing.'),
  callCount: z.int(),
})

type Args = z.infer<typeof inputSchema>
type Value = Omit<z.infer<typeof outputSchema>, 'calls'> & { calls: CallRecord[] }
type Readable = Pick<RunRecord, 'runId' | 'title' | 'program' | 'calls' | 'callCount' | 'shortened'> & {
  end?: { text: string }
}

export function runOutputTool(chat: ChatInside, catalog: Catalog): Tool<Args, Value> {
  return {
    name: 'run_output',
    annotations: READS,
    description: 'Read the output, program and call records of an earlier run, without running it again.',
    inputSchema,
    outputSchema,
    execute(args, call) {
      const {
        runId,
        offset = 0,
        limit = DEFAULT_CHARACTERS,
        callOffset = 0,
        callLimit = DEFAULT_CALLS,
      } = args
      const run = chat.findRun(runId) ?? asRun(runId, chat.findOutput?.(runId))
      if (!run) throw new Refusal(catalog, 'RUN_NOT_KEPT', { runId })
      const whole = run.end?.text ?? ''
      // Both ends of a page move back to the start of a character, so pages that are `limit` apart lose nothing.
      // A limit of one cannot hold every character, and splits them.
      const edge = (index: number): number => (limit > 1 ? startOf(whole, index).length : index)
      const [start, end] = [edge(offset), edge(offset + limit)]
      const text = whole.slice(start, end)
      const nextOffset = start + text.length
      for (const notice of noticesOn(run, args, nextOffset, call, catalog)) call.notice?.(notice)
      return {
        title: run.title,
        program: run.program,
        ended: run.end !== undefined,
        text,
        length: whole.length,
        ...(nextOffset < whole.length && { nextOffset }),
        calls: run.calls.slice(callOffset, callOffset + callLimit).map(withoutImages),
        callCount: run.callCount,
      }
    },
    render(_args, { text, length, nextOffset, calls, callCount }) {
      const lines = [text]
      if (nextOffset !== undefined)
        lines.push(`(${length - nextOffset} more characters from offset ${nextOffset})`)
      if (calls.length > 0) lines.push(`Calls (${calls.length} of ${callCount}):`, ...calls.map(callLine))
      return [{ type: 'text', text: lines.join('\n') }]
    },
  }
}

/** The whole text of a direct call that was cut is read like that of a run. */
function asRun(runId: string, output: KeptOutput | undefined): Readable | undefined {
  return output && { runId, title: output.title, program: '', calls: [], callCount: 0, end: output }
}

function* noticesOn(
  run: Readable,
  args: Args,
  nextOffset: number,
  call: ToolContext,
  catalog: Catalog,
): Generator<string> {
  const { offset = 0, callOffset = 0 } = args
  const [length, kept] = [run.end?.text.length ?? 0, run.calls.length]
  const characters = { argument: 'offset', unit: 'characters' }
  const records = { argument: 'callOffset', unit: 'call records' }
  if (run.shortened) yield catalog.message('OUTPUT_SHORTENED', { runId: run.runId })
  // A program that reads its own run cannot wait for the end.
  if (!run.end && run.runId !== call.runId) yield catalog.message('OUTPUT_NOT_READY', { runId: run.runId })
  else if (offset > length) yield catalog.message('OUTPUT_PAST_END', { ...characters, count: length })
  if (callOffset > kept) yield catalog.message('OUTPUT_PAST_END', { ...records, count: kept })
  if (kept < run.callCount && args.callLimit !== 0) {
    yield catalog.message('OUTPUT_CALLS_NOT_KEPT', { kept, total: run.callCount })
  }
  // The rendered text of a direct call already says what follows, and a limit that was given cuts nothing unasked.
  if (!getsValue(call)) return
  if (args.limit === undefined && nextOffset < length) {
    yield catalog.message('OUTPUT_GOES_ON', { ...characters, next: nextOffset, left: length - nextOffset })
  }
  const next = callOffset + DEFAULT_CALLS
  if (args.callLimit === undefined && next < kept) {
    yield catalog.message('OUTPUT_GOES_ON', { ...records, next, left: kept - next })
  }
}

function callLine({ callId, name, args, state, result, text, notices = [] }: CallRecord): string {
  const ending = result === undefined ? (text ?? '') : JSON.stringify(result)
  return [`${callId} ${name}(${JSON.stringify(args)}) ${state}: ${ending}`, ...notices].join('\n  ')
}
