import { basename } from 'node:path'
import { defaultCatalog } from '@oda/error-catalog'
import { limitsSchema } from '@oda/protocol/internal'
import { type Command, InvalidArgumentError } from 'commander'
import { EXIT_FAILED, EXIT_OK, type Finish } from '../exit.js'
import type { SharedFlags } from '../flags.js'
import { untilInterrupted } from '../interrupt.js'
import { readProgram } from '../read-program.js'
import { type Session, withSession } from '../session.js'
import { terminalApprover } from '../terminal/approver.js'
import { appLog, printJson, printResult } from '../terminal/output.js'
import { Progress } from '../terminal/progress.js'

interface RunFlags extends SharedFlags {
  readonly eval?: string
  readonly title?: string
  readonly timeout?: number
  readonly json?: boolean
}

const EXAMPLES = `
A program is TypeScript, run as the body of an async function. It calls tools as
await tools.name({ ... }), prints with console.log, and returns plain JSON.

Examples:
  oda run -e 'return (await tools.list_files({ glob: "**/*.ts" })).length'
  oda run tidy.ts --mode workspace-write --timeout 10000
  oda run report.ts --package ./my-tools
  echo 'return await tools.bash({ command: "git status -s" })' | oda run - --json`

export function addRunCommand(program: Command, finish: Finish): void {
  const command = program
    .command('run')
    .description('run a program in a fresh, confined process')
    .argument('[file]', 'the program, or - for standard input')
    .option('-e, --eval <code>', 'the program itself')
    .option('--title <text>', 'what the program does, shown while it runs')
    .option('--timeout <ms>', 'the time budget (default: 120000; at most 600000)', parseMilliseconds)
    .option('--json', 'print the whole result as JSON')
    .addHelpText('after', EXAMPLES)
  command.action(async (file: string | undefined) =>
    finish(await runProgram(file, command.optsWithGlobals<RunFlags>())),
  )
}

function parseMilliseconds(text: string): number {
  const milliseconds = Number(text)
  if (Number.isFinite(milliseconds) && milliseconds > 0) return milliseconds
  throw new InvalidArgumentError('It must be a positive number of milliseconds.')
}

async function runProgram(file: string | undefined, flags: RunFlags): Promise<number> {
  const code = await readProgram(file, flags.eval)
  const description = flags.title ?? (file && file !== '-' ? `Run ${basename(file)}` : undefined)
  const args = { code, description, timeoutMs: flags.timeout }
  return untilInterrupted(signal =>
    withSession(flags, session => runAndPrint(session, args, flags, signal), {
      mostSpares: 1,
      records: true,
    }),
  )
}

async function runAndPrint(
  session: Session,
  args: object,
  flags: RunFlags,
  signal: AbortSignal,
): Promise<number> {
  const { maxTimeoutMs } = limitsSchema.parse(session.config.limits)
  if (flags.timeout !== undefined && flags.timeout > maxTimeoutMs) {
    const capped = defaultCatalog.message('CONFIG_TIMEOUT_CAPPED', { timeoutMs: flags.timeout, maxTimeoutMs })
    appLog(`warning: --timeout: ${capped}`)
  }
  const progress = process.stderr.isTTY ? new Progress(process.stderr) : undefined
  const chat = await session.openChat(
    { label: 'oda run', place: 'terminal', approve: terminalApprover(progress) },
    signal,
  )
  if (progress) chat.subscribe(event => progress.show(event))
  const result = await chat.call('run_code', args, { signal })
  if (flags.json) printJson(result)
  else printResult(result.text)
  if (chat.controls.history().runs.at(-1)?.end?.outcome.sandbox.denied)
    appLog('on the command line, --mode sets what a program may change.')
  return result.isError ? EXIT_FAILED : EXIT_OK
}
