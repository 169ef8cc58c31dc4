import type { Command } from 'commander'
import type { SharedFlags } from '../flags.js'
import { untilInterrupted, whenAborted } from '../interrupt.js'
import { openConsole } from '../open-console.js'
import { parsePort } from '../port.js'
import { outputFiles } from '../printed-token.js'
import { withSession } from '../session.js'
import { printResult } from '../terminal/output.js'

const EXAMPLES = `
The address holds a token that can answer questions and run code. Keep it to yourself.

Examples:
  oda console
  oda console --port 4100 --package examples/packages/site-watch
  oda mcp --console       the same page, showing a live agent's chat`

export function addConsoleCommand(program: Command): void {
  const command = program
    .command('console')
    .description('serve a web page to run programs, answer questions and manage packages')
    .option('--port <port>', 'the port on 127.0.0.1 (default: any free one)', parsePort)
    .addHelpText('after', EXAMPLES)
  command.action(() => {
    const flags = command.optsWithGlobals<SharedFlags & { port?: number }>()
    return untilInterrupted(signal =>
      withSession(
        flags,
        async session => {
          const page = await openConsole(session, flags.port)
          try {
            await page.openEditorChat()
            printResult(page.url)
            await whenAborted(signal)
          } finally {
            await page.close()
          }
        },
        { hidden: outputFiles() },
      ),
    )
  })
}
