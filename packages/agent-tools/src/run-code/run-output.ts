import { type Catalog, Refusal } from '@oda/error-catalog'
import type { CallRecord, Tool } from '@oda/protocol'
import type { ChatInside } from '@oda/protocol/internal'
import * as z from 'zod'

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
  calls: z.array(
    z.looseObject({ name: z.string(), state: z.string(), args: z.unknown(), result: z.unknown().optional() }),
  ),
  callCount: z.int(),
})

type Args = z.infer<typeof inputSchema>
type Value = Omit<z.infer<typeof outputSchema>, 'calls'> & { calls: CallRecord[] }

export function runOutputTool(chat: ChatInside, catalog: Catalog): Tool<Args, Value> {
  return {
    name: 'run_output',
    description: 'Read the output, program and call records of an earlier run, without running it again.',
    inputSchema,
    outputSchema,
    execute({ runId, offset = 0, limit = DEFAULT_CHARACTERS, callOffset = 0, callLimit = DEFAULT_CALLS }) {
      const run = chat.findRun(runId)
      if (!run) throw new Refusal(catalog, 'RUN_NOT_KEPT', { runId })
      const whole = run.end?.text ?? ''
      const nextOffset = offset + limit
      return {
        title: run.title,
        program: run.program,
        ended: run.end !== undefined,
        text: whole.slice(offset, nextOffset),
        length: whole.length,
        ...(nextOffset < whole.length && { nextOffset }),
        calls: run.calls.slice(callOffset, callOffset + callLimit),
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

function callLine({ name, args, state, result, text }: CallRecord): string {
  const ending = result === undefined ? (text ?? '') : JSON.stringify(result)
  return `${name}(${JSON.stringify(args)}) ${state}: ${ending}`
}
