import { defaultCatalog } from '@oda/error-catalog'
import type { Command } from 'commander'
import { EXIT_FAILED, EXIT_OK, type Finish } from '../exit.js'
import type { SharedFlags } from '../flags.js'
import { untilInterrupted } from '../interrupt.js'
import { readProgram } from '../read-program.js'
import { type Session, withSession } from '../session.js'
import { printError, printJson, printResult } from '../terminal/output.js'
import { waitForServers } from '../wait-for-servers.js'

interface CheckFlags extends SharedFlags {
  readonly json?: boolean
}

const EXAMPLES = `
It finds unknown tools, wrong arguments, properties that a result does not have, and a
missing await. It starts the config's servers to list their tools, and calls none.

Examples:
  oda check report.ts
  oda check report.ts --package ./my-tools --json

It exits with 1 if something was found, or if the check gave up.`

export function addCheckCommand(program: Command, finish: Finish): void {
  const command = program
    .command('check')
    .description("find a program's mistakes about tools, without running it")
    .argument('<file>', 'the program, or - for standard input')
    .option('--json', 'print the findings as JSON')
    .addHelpText('after', EXAMPLES)
  command.action(async (file: string) => {
    const flags = command.optsWithGlobals<CheckFlags>()
    const code = await readProgram(file, undefined)
    const name = file === '-' ? '<stdin>' : file
    finish(
      await untilInterrupted(signal =>
        withSession(flags, session => checkAndPrint(session, { name, code }, flags, signal)),
      ),
    )
  })
}

async function checkAndPrint(
  session: Session,
  { name, code }: { name: string; code: string },
  flags: CheckFlags,
  signal: AbortSignal,
): Promise<number> {
  const chat = await session.openChat({ toolMode: 'direct' }, signal)
  await waitForServers(session, signal)
  const check = (await chat.controls.check?.(code, signal)) ?? {
    findings: [],
    incomplete: defaultCatalog.message('CHECK_NOT_INSTALLED', {}),
  }
  const lines = check.findings.map(({ line, column, message }) => `${name}:${line}:${column}: ${message}`)
  if (flags.json) printJson(check)
  else if (lines.length > 0) printResult(lines.join('\n'))
  if (check.incomplete) printError(check.incomplete)
  return lines.length > 0 || check.incomplete ? EXIT_FAILED : EXIT_OK
}
