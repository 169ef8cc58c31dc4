import type { Catalog } from '@oda/error-catalog'
import type { Access, Confinement, ContentBlock, Tool } from '@oda/protocol'
import type { Shell, ShellResult } from '@oda/services'
import * as z from 'zod'
import { DOES_ANYTHING } from './annotations.js'
import { denialMessages, denialsOf } from './command-denials.js'
import { SHOWN_CHARACTERS, shortened, textBlocks } from './rendering.js'

const inputSchema = z.strictObject({
  command: z.string().describe('The command line or script for bash.'),
  timeoutMs: z
    .number()
    .positive()
    .optional()
    .describe('When to kill it. Default 120000; more than 600000 is capped.'),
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

type Args = z.infer<typeof inputSchema>
type Value = z.infer<typeof outputSchema>

export function bashTool(
  shell: Shell,
  access: Access,
  catalog: Catalog,
  confinement: Confinement,
): Tool<Args, Value> {
  return {
    name: 'bash',
    annotations: DOES_ANYTHING,
    description:
      "Run a bash command in the workspace, under the chat's access mode. A non-zero exit or a timeout is a result, not an error: check exitCode. Each call is a new shell with an empty environment, no terminal and no input, and whatever it started in the background is ended when it exits. Outside Full access there is no network unless the user allowed it.",
    inputSchema,
    outputSchema,
    async execute(args, { signal, notice }) {
      const value = valueOf(await shell.run({ ...args, signal, notice }))
      for (const text of await denialsOf(args.command, value, access, catalog, confinement)) notice?.(text)
      return value
    },
    // A caller that takes no notices still reads of a denial.
    render: ({ command }, value, context) =>
      render(value, context?.notice ? [] : denialMessages(command, value, access, catalog)),
  }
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
  const shown = (text: string): string => shortened(text, SHOWN_CHARACTERS / 2).replace(/\n$/, '')
  const [stdout, stderr] = [shown(value.stdout), shown(value.stderr)]
  return textBlocks(
    stdout || (!stderr && '(no output)'),
    stderr && `[stderr]\n${stderr}`,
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
