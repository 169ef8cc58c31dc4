import { once } from 'node:events'
import type { OdaConsole } from '@oda/console'
import type { GatewayOptions } from '@oda/mcp'
import { type ToolMode, toolModeSchema } from '@oda/protocol'
import { type Command, Option } from 'commander'
import type { SharedFlags } from '../flags.js'
import { untilInterrupted } from '../interrupt.js'
import { openConsole } from '../open-console.js'
import { outputFiles } from '../output-files.js'
import { parsePort } from '../port.js'
import { type Session, withSession } from '../session.js'
import { appLog, printResult } from '../terminal/printable.js'

interface McpFlags extends SharedFlags {
  readonly http?: number
  readonly console?: boolean
  readonly tools: ToolMode
}

const EXAMPLES = `
In your MCP client's settings:
  "oda": { "command": "oda", "args": ["mcp", "--config", "/path/to/oda.json"] }

Examples:
  oda mcp --config oda.json
  oda mcp --tools both --mode workspace-write
  oda mcp --http 8080       prints its address; ODA_MCP_TOKEN sets a lasting token`

export function addMcpCommand(program: Command): void {
  const tools = new Option('--tools <kind>', 'offer run_code alone, every tool directly, or both')
  const command = program
    .command('mcp')
    .description("serve run_code, over the config's MCP servers, to an MCP client")
    .option('--http <port>', 'serve Streamable HTTP on loopback, not stdio', parsePort)
    .option('--console', 'also serve the web console, whose address goes to stderr')
    .addOption(tools.choices(toolModeSchema.options).default('code'))
    .addHelpText('after', EXAMPLES)
  command.action(() => {
    const flags = command.optsWithGlobals<McpFlags>()
    const hidden = flags.console || flags.http !== undefined ? outputFiles() : []
    return untilInterrupted(signal =>
      withSession(flags, session => serveWithConsole(session, flags, signal), { hidden }),
    )
  })
}

async function serveWithConsole(session: Session, flags: McpFlags, signal: AbortSignal): Promise<void> {
  const page = flags.console ? await openConsole(session, { yes: flags.yes }) : undefined
  // Not through the session's log, which would take the token out.
  if (page) appLog(`the console is at ${page.url}`)
  try {
    await serve(session, flags, page, signal)
  } finally {
    await page?.close()
  }
}

async function serve(
  { openChat, config, log }: Session,
  flags: McpFlags,
  page: OdaConsole | undefined,
  signal: AbortSignal,
): Promise<void> {
  const { serveHttp, serveStdio } = await import('@oda/mcp')
  const options: GatewayOptions = {
    async openChat(ask) {
      const chat = await openChat({
        toolMode: flags.tools,
        approve: question => (flags.yes && question.kind !== 'wider-access' ? true : ask(question)),
      })
      page?.attach(chat, 'Agent')
      return chat
    },
    waitElsewhere: page !== undefined,
    maxResultCharacters: config.maxResultCharacters,
    log,
  }
  const gateway =
    flags.http === undefined
      ? await serveStdio(options)
      : await serveHttp({ ...options, port: flags.http, token: process.env.ODA_MCP_TOKEN || undefined })
  if ('url' in gateway) {
    const token = new URL(String(gateway.url)).searchParams.get('token')
    if (token) config.secrets.add(token)
    printResult(String(gateway.url))
  }
  if (!signal.aborted) await Promise.race([gateway.closed, once(signal, 'abort')])
  await gateway.close()
}
