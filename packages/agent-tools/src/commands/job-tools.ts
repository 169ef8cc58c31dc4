import type { Access, ContentBlock, Tool, ToolContext } from '@oda/protocol'
import { jobStatusSchema } from '@oda/protocol'
import { type Job, type Jobs, telling, waitForJob } from '@oda/services/internal'
import * as z from 'zod'
import { CHANGES, READS } from '../annotations.js'
import { textBlocks } from '../rendering.js'
import { denialsOf, type Judge } from './command-denials.js'
import { outputText } from './output-text.js'

const stopSchema = z.strictObject({ jobId: z.string().describe('As bash gave it.') })

const readSchema = stopSchema.extend({
  waitFor: z
    .string()
    .optional()
    .describe('Wait until new output matches this regular expression, or the job ends.'),
  waitForEnd: z.boolean().optional().describe('Wait until the job ends.'),
  timeoutMs: z
    .number()
    .positive()
    .optional()
    .describe('The longest wait. Default 30000; capped at 600000. The job goes on.'),
})

const outputSchema = z.strictObject({
  ...jobStatusSchema.pick({ state: true, exitCode: true }).shape,
  stdout: z.string().describe('What is new since the last read; likewise stderr.'),
  stderr: z.string(),
  matched: z.boolean().optional().describe('With waitFor: whether it matched.'),
})

const stoppedSchema = outputSchema.omit({ matched: true })

type Value = z.infer<typeof outputSchema>

/** `job_output` and `job_stop`. */
export function jobTools(jobs: Jobs, access: Access, judge: Judge): Tool[] {
  const { catalog } = judge

  async function read(job: Job, { signal, notice }: ToolContext): Promise<Value> {
    // Nobody would get what an aborted call took.
    signal.throwIfAborted()
    const { state, exitCode, mode } = job.status
    const text = job.take(telling(catalog, notice))
    const outcome = { ...text, command: job.command, access: { ...access, mode }, failed: Boolean(exitCode) }
    for (const hint of await denialsOf(outcome, judge)) notice?.(hint)
    return { state, ...(exitCode !== undefined && { exitCode }), ...text }
  }

  const output: Tool<z.infer<typeof readSchema>, Value> = {
    name: 'job_output',
    annotations: READS,
    description:
      'Read the state and the new output of a job that bash started with background: true. It can wait for a pattern, such as the line that a server prints when it is ready, or for the end.',
    inputSchema: readSchema,
    outputSchema,
    async execute({ jobId, waitFor, waitForEnd, timeoutMs }, call) {
      const job = jobs.get(jobId)
      const wait = { pattern: waitFor, timeoutMs, signal: call.signal, owner: access.chatId }
      const waits = waitFor !== undefined || (waitForEnd ?? timeoutMs !== undefined)
      const matched = waits && (await waitForJob(job, wait, catalog, telling(catalog, call.notice)))
      return { ...(await read(job, call)), ...(waitFor !== undefined && { matched }) }
    },
    render,
  }
  const stop: Tool<z.infer<typeof stopSchema>, Value> = {
    name: 'job_stop',
    annotations: CHANGES,
    description:
      'End a job and all that it started, and read its last output. It gets SIGTERM, and is killed after 2 seconds.',
    inputSchema: stopSchema,
    outputSchema: stoppedSchema,
    async execute({ jobId }, call) {
      const job = jobs.get(jobId)
      await job.stop()
      return read(job, call)
    },
    render,
  }
  return [output, stop]
}

function render(_args: unknown, value: Value): ContentBlock[] {
  const { state, exitCode, matched } = value
  const facts = [
    exitCode === undefined ? state : `exited with code ${exitCode}`,
    matched === false && 'waitFor did not match',
  ]
  return textBlocks(outputText(value) || '(no new output)', `[${facts.filter(Boolean).join('; ')}]`)
}
