import type { Command } from 'commander'
import { EXIT_OK, type Finish } from '../exit.js'
import type { SharedFlags } from '../flags.js'
import { untilInterrupted } from '../interrupt.js'
import { type Session, withSession } from '../session.js'
import { printResult } from '../terminal/output.js'
import { waitForServers } from '../wait-for-servers.js'

const HEADER =
  '// The globals of an Oda program. Written by `oda types`: run it again when the tools change.\n'

const TOOL_CALL_ERROR = `/** What a failed call throws. */
declare class ToolCallError extends Error {
  constructor(toolName: string, message: string, data?: unknown)
  readonly toolName: string
  readonly data?: unknown
}`

const EXAMPLES = `
Example:
  oda types > oda.d.ts     an editor then completes and checks the programs beside it`

export function addTypesCommand(program: Command, finish: Finish): void {
  const command = program
    .command('types')
    .description('print a .d.ts of the tools, for writing programs in an editor')
    .addHelpText('after', EXAMPLES)
  command.action(async () => {
    const flags = command.optsWithGlobals<SharedFlags>()
    finish(await untilInterrupted(signal => withSession(flags, session => printTypes(session, signal))))
  })
}

async function printTypes(session: Session, signal: AbortSignal): Promise<number> {
  const { controls } = await session.openChat({ toolMode: 'direct' }, signal)
  await waitForServers(session, signal)
  if (!signal.aborted)
    printResult(HEADER + controls.declare(controls.tools().map(({ name }) => name)) + TOOL_CALL_ERROR)
  return EXIT_OK
}
