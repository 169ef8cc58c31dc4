import { isRefusal, messageOf } from '@oda/error-catalog'
import { Command, CommanderError } from 'commander'
import manifest from '../package.json' with { type: 'json' }
import { addAllowCommand } from './commands/allow.js'
import { addCheckCommand } from './commands/check.js'
import { addConsoleCommand } from './commands/console.js'
import { addDoctorCommand } from './commands/doctor.js'
import { addHistoryCommand } from './commands/history.js'
import { addLoginCommand } from './commands/login.js'
import { addMcpCommand } from './commands/mcp.js'
import { addPackageCommand } from './commands/package.js'
import { addRunCommand } from './commands/run.js'
import { addSetupCommand } from './commands/setup.js'
import { addToolsCommand } from './commands/tools.js'
import { addTypesCommand } from './commands/types.js'
import { EXIT_FAILED, EXIT_OK, EXIT_USAGE, type Finish, UsageError } from './exit.js'
import { addSharedFlags } from './flags.js'
import { printError } from './terminal/output.js'
import { printable } from './terminal/printable.js'

const EXAMPLES = `
Examples:
  oda setup                                    put Oda into your MCP clients
  oda run -e 'return await tools.list_files({ glob: "*.md" })'
  oda run report.ts --mode workspace-write     let the program change files here
  oda check report.ts                          find its mistakes about tools, running nothing
  oda tools search                             find tools and see how to call them
  oda mcp --config oda.json                    serve an MCP client
  oda console                                  open the web console
  oda history --since yesterday                what the agents did, and who allowed it
  oda package new my-tools                     start a package that adds tools
  oda doctor                                   check this computer's sandbox

Exit status: 0 on success, 1 if the work failed, 2 for a mistake in the command.`

/** Runs the `oda` command, and resolves to its exit status. */
export async function main(args: readonly string[]): Promise<number> {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', ignoreClosedPipe)
  let status = EXIT_OK
  const finish: Finish = code => void (status = code)
  const program = new Command('oda')
    .description("Run programs that call an agent's tools, each in a fresh, confined process.")
    .version(manifest.version, '--version', "print Oda's version")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(printable(text)) })
    .showHelpAfterError('Add --help to see the options and examples.')
    .addHelpText('after', EXAMPLES)
    .exitOverride()
  addSharedFlags(program)
  for (const add of [
    addSetupCommand,
    addRunCommand,
    addCheckCommand,
    addToolsCommand,
    addTypesCommand,
    addMcpCommand,
    addConsoleCommand,
    addHistoryCommand,
    addAllowCommand,
    addLoginCommand,
    addPackageCommand,
    addDoctorCommand,
  ])
    add(program, finish)
  try {
    await program.parseAsync(args, { from: 'user' })
    return status
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT_OK : EXIT_USAGE
    printError(messageOf(error))
    return error instanceof UsageError || isRefusal(error) ? EXIT_USAGE : EXIT_FAILED
  }
}

/** A reader such as `head` may leave before the output ends. */
function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE' && error.code !== 'EIO') throw error
}
