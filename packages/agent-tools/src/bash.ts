import { isDenial } from '@oda/confinement'
import type { Catalog } from '@oda/error-catalog'
import type { Access, ContentBlock, Tool } from '@oda/protocol'
import type { Shell, ShellResult } from '@oda/services'
import * as z from 'zod'
import { SHOWN_CHARACTERS, shortened, textBlocks } from './rendering.js'

/** A sandbox reports a denial only to the command, so the command's own words are the evidence. */
const NETWORK_DENIAL =
  /network is unreachable|could(n't| not) (resolve|connect)|failure in name resolution|\b(socket|connect): |\b(ENETUNREACH|EAI_AGAIN)\b/i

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

type Value = z.infer<typeof outputSchema>

export function bashTool(
  shell: Shell,
  access: Access,
  catalog: Catalog,
): Tool<z.infer<typeof inputSchema>, Value> {
  return {
    name: 'bash',
    description:
      "Run a bash command in the workspace, under the chat's access mode. A non-zero exit or a timeout is a result, not an error: check exitCode. Each call is a new shell with an empty environment, no terminal and no input, and whatever it started in the background is ended when it exits. Outside Full access there is no network unless the user allowed it.",
    inputSchema,
    outputSchema,
    execute: async (args, { signal }) => valueOf(await shell.run({ ...args, signal })),
    render: (_args, value) => render(value, access, catalog),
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

function render(value: Value, access: Access, catalog: Catalog): ContentBlock[] {
  const shown = (text: string): string => shortened(text, SHOWN_CHARACTERS / 2).replace(/\n$/, '')
  const [stdout, stderr] = [shown(value.stdout), shown(value.stderr)]
  return textBlocks(
    stdout || (!stderr && '(no output)'),
    stderr && `[stderr]\n${stderr}`,
    value.truncated && '[the output passed its limit and was truncated; send it to a file to keep all of it]',
    endingOf(value),
    value.cleanupError && `[cleanup failed: ${value.cleanupError}]`,
    denialIn(value.exitCode === 0 ? stderr : `${stdout}\n${stderr}`, access, catalog),
  )
}

function endingOf({ exitCode, timedOut, aborted, signal }: Value): string | undefined {
  if (timedOut) return '[timed out and killed; timeoutMs can be raised to 600000]'
  if (aborted) return '[aborted]'
  if (signal) return `[killed by ${signal}]`
  return exitCode === 0 ? undefined : `[exit code ${exitCode}]`
}

function denialIn(output: string, { mode, network }: Access, catalog: Catalog): string | undefined {
  if (mode === 'full-access') return undefined
  if (network === 'deny' && NETWORK_DENIAL.test(output))
    return catalog.message('COMMAND_NETWORK_DENIAL', { mode })
  return isDenial(output, mode) ? catalog.message('COMMAND_SANDBOX_DENIAL', { mode }) : undefined
}
