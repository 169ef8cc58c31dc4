import { defaultCatalog } from '@oda/error-catalog'
import type { Command } from 'commander'
import { EXIT_FAILED, type Finish } from '../exit.js'
import type { SharedFlags } from '../flags.js'
import { untilInterrupted, whenAborted } from '../interrupt.js'
import { startPage } from '../open-console.js'
import { parsePort } from '../port.js'
import { outputFiles } from '../printed-token.js'
import { withSession } from '../session.js'
import { printError, printResult } from '../terminal/output.js'
import { printable } from '../terminal/printable.js'

const EXAMPLES = `
The address holds a token that can answer questions and run code. Keep it to yourself.

Examples:
  oda console             a page of your own, and the address of each running agent's
  oda console --list      only those addresses
  oda console --port 4100 --package examples/packages/site-watch
  oda mcp --console       the same page, showing a live agent's chat`

const AGENTS_HEADING =
  'That page has no agent. To watch a running agent and answer its questions, open its own:'

export function addConsoleCommand(program: Command, finish: Finish): void {
  const command = program
    .command('console')
    .description('serve a web page to run programs, answer questions and manage packages')
    .option('--port <port>', 'the port on 127.0.0.1 (default: any free one)', parsePort)
    .option('--list', "print the address of each running agent's page, and serve none")
    .addHelpText('after', EXAMPLES)
  command.action(async () => {
    const flags = command.optsWithGlobals<SharedFlags & { port?: number; list?: boolean }>()
    const agents = await agentLines()
    if (flags.list && agents.length > 0) return printResult(agents.join('\n'))
    if (flags.list) {
      printError(defaultCatalog.message('CONSOLE_NO_AGENTS', {}))
      return finish(EXIT_FAILED)
    }
    return untilInterrupted(signal =>
      withSession(
        flags,
        async session => {
          const page = await startPage(session, flags.port)
          try {
            await page.openEditorChat()
            printResult([page.url, ...(agents.length > 0 ? [AGENTS_HEADING, ...agents] : [])].join('\n'))
            await whenAborted(signal)
          } finally {
            await page.close()
          }
        },
        { hidden: outputFiles(), followsPolicy: true, records: true },
      ),
    )
  })
}

async function agentLines(): Promise<string[]> {
  const { runningPages } = await import('../agent-pages.js')
  return (await runningPages()).map(({ url, workspace, pid, startedAt }) =>
    printable(
      `${url}  in ${JSON.stringify(workspace)}, process ${pid}, since ${new Date(startedAt).toLocaleString()}`,
    ),
  )
}
