import type { Catalog } from '@oda/error-catalog'
import type { Access, AccessMode, Confinement, ContentBlock, Tool, ToolContext } from '@oda/protocol'
import type { Shell, ShellResult } from '@oda/services'
import type { Jobs } from '@oda/services/internal'
import * as z from 'zod'
import { DOES_ANYTHING } from '../annotations.js'
import { readsText } from '../reads-text.js'
import { textBlocks } from '../rendering.js'
import { type ModeFor, widerArguments } from '../wider-access.js'
import { type CommandOutcome, denialMessages, denialsOf, type Judge } from './command-denials.js'
import { outputText } from './output-text.js'

const inputSchema = z.strictObject({
  command: z.string().describe('The command line or script for bash.'),
  timeoutMs: z
    .number()
    .positive()
    .optional()
    .describe('When to kill it. Default 120000; more than 600000 is capped.'),
})

const chatInputSchema = inputSchema.extend({
  background: z
    .boolean()
    .optional()
    .describe('Give { jobId } at once and leave it running, with no time limit unless timeoutMs is set.'),
  ...widerArguments,
})

const outputSchema = z.strictObject({
  exitCode: z.int().nullable().describe('0 is success; null if the command was killed.'),
  stdout: z.string(),
  stderr: z.string(),
  timedOut: z.literal(true).optional().describe('It was killed at its time limit.'),
  aborted: z.literal(true).optional().describe('It was stopped by the caller.'),
  signal: z.string().optional().describe('The signal that killed it otherwise.'),
  truncated: z.literal(true).optional().describe('stdout or stderr passed 8 MiB, and its middle is missing.'),
  cleanupError: z.string().optional().describe('Why something it started could not be ended.'),
})

const chatOutputSchema = z.union([
  outputSchema,
  z.strictObject({ jobId: z.string() }).describe('Only with background.'),
])

type Args = z.infer<typeof inputSchema>
type Value = z.infer<typeof outputSchema>

export interface Commands {
  readonly shellIn: (mode: AccessMode) => Shell
  readonly access: Access
  readonly catalog: Catalog
  readonly confinement: Confinement
}

const DESCRIPTION =
  "Run a bash command in the workspace, under the chat's access mode. A non-zero exit or a timeout is a result, not an error: check exitCode. Each call is a new shell with HOME but few other variables, no terminal and no input, and whatever it started in the background is ended when it exits. Scratch files go in $TMPDIR. Outside Full access there is no network but what the user allowed."

const describe = (access: Access): string => [DESCRIPTION, readsText(access)].filter(Boolean).join(' ')

/** As in `server &` and `nohup server`. */
const DETACHES = /[^&>|\\]&\s*(?:disown\b|echo\b[^;&\n]*$|$)|(?:^|[;&\n]\s*)(?:nohup|setsid) /

/** `bash` without a chat. */
export function bashTool(commands: Commands): Tool<Args, Value> {
  const { access } = commands
  const judge = { ...commands, canAsk: false }
  return {
    name: 'bash',
    annotations: DOES_ANYTHING,
    description: describe(access),
    inputSchema,
    outputSchema,
    execute: (args, call) => run(args, access, commands, judge, call),
    // A caller that takes no notices still reads of a denial.
    render: ({ command }, value, call) =>
      render(value, call?.notice ? [] : denialMessages(outcomeOf(command, access, value), judge)),
  }
}

export function chatBashTool(
  commands: Commands,
  jobs: Jobs,
  modeFor: ModeFor,
): Tool<z.infer<typeof chatInputSchema>, Value | { jobId: string }> {
  const judge = { ...commands, canAsk: true }
  return {
    name: 'bash',
    annotations: DOES_ANYTHING,
    description: `${describe(commands.access)} For a server or a long task set background: true, then use job_output and job_stop; if the sandbox lets it listen, tools.bash and a program's fetch reach it on localhost, but not web_fetch or a call with full-access.`,
    inputSchema: chatInputSchema,
    outputSchema: chatOutputSchema,
    async execute({ command, timeoutMs, background, ...wider }, call) {
      const title = background ? 'a job that goes on until it is stopped' : 'a command'
      const mode = await modeFor(wider, () => ({ toolName: 'bash', title, program: command }), call)
      const access = { ...commands.access, mode }
      if (DETACHES.test(command)) call.notice?.(commands.catalog.message('COMMAND_LEFT_NOTHING_RUNNING', {}))
      if (background) return { jobId: await jobs.start(access, { command, timeoutMs, signal: call.signal }) }
      return run({ command, timeoutMs }, access, commands, judge, call)
    },
    render: (_args, value) =>
      'jobId' in value
        ? textBlocks(`Started ${value.jobId}. Read it with job_output, and end it with job_stop.`)
        : render(value, []),
  }
}

async function run(
  args: Args,
  access: Access,
  { shellIn }: Commands,
  judge: Judge,
  { signal, notice }: ToolContext,
): Promise<Value> {
  const value = valueOf(await shellIn(access.mode).run({ ...args, signal, notice }))
  for (const text of await denialsOf(outcomeOf(args.command, access, value), judge)) notice?.(text)
  return value
}

function outcomeOf(command: string, access: Access, { exitCode, stdout, stderr }: Value): CommandOutcome {
  return { command, access, failed: exitCode !== 0, stdout, stderr }
}

function valueOf({ exitCode, signal, timedOut, aborted, stdout, stderr, cleanupError }: ShellResult): Value {
  return {
    exitCode,
    stdout: stdout.text,
    stderr: stderr.text,
    ...(timedOut && { timedOut }),
    ...(aborted && { aborted }),
    ...(signal !== null && !timedOut && !aborted && { signal }),
    ...((stdout.truncated || stderr.truncated) && { truncated: true }),
    ...(cleanupError !== undefined && { cleanupError }),
  }
}

function render(value: Value, denials: readonly string[]): ContentBlock[] {
  return textBlocks(
    outputText(value) || '(no output)',
    value.truncated && '[the output passed its limit and was truncated; send it to a file to keep all of it]',
    endingOf(value),
    value.cleanupError && `[cleanup failed: ${value.cleanupError}]`,
    ...denials,
  )
}

function endingOf({ exitCode, timedOut, aborted, signal }: Value): string | undefined {
  if (timedOut) return '[timed out and killed; timeoutMs can be raised to 600000]'
  if (aborted) return '[aborted]'
  if (signal) return `[killed by ${signal}]`
  return exitCode === 0 ? undefined : `[exit code ${exitCode}]`
}
