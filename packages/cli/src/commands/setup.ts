import type { Command } from 'commander'
import type { Finish } from '../exit.js'
import type { SetupFlags } from '../setup/run-setup.js'

const EXAMPLES = `
Clients: claude-code, claude-desktop, cursor, vscode, codex, gemini, opencode

Examples:
  oda setup                     set up every client that is found
  oda setup codex gemini --yes  these two, without asking
  oda setup --dry-run           only show what would change
  oda setup --undo cursor       put Cursor's servers back`

export function addSetupCommand(program: Command, finish: Finish): void {
  const command = program
    .command('setup')
    .description("move your MCP clients' servers into Oda's config, and register Oda with those clients")
    .argument('[clients...]', 'the clients to set up (default: those that are found)')
    .option('--dry-run', 'show what would change, and change nothing')
    .option('--undo', 'put back what setup changed')
    .addHelpText('after', EXAMPLES)
  command.action(async (clients: string[]) => {
    const { runSetup } = await import('../setup/run-setup.js')
    finish(await runSetup(clients, command.optsWithGlobals<SetupFlags>()))
  })
}
