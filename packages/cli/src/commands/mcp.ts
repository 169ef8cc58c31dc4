import type { Config } from '@oda/config'
import type { OdaConsole } from '@oda/console'
import type { Gateway, GatewayOptions } from '@oda/mcp'
import { type ToolMode, toolModeSchema } from '@oda/protocol'
import { type Command, Option } from 'commander'
import type { SharedFlags } from '../flags.js'
import { untilInterrupted, whenAborted } from '../interrupt.js'
import { openConsole } from '../open-console.js'
import { parsePort } from '../port.js'
import { outputFiles, redactTokenIn } from '../printed-token.js'
import { type Session, withSession } from '../session.js'
import { appLog, printResult } from '../terminal/output.js'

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
      withSession(flags, session => serve(session, flags, signal), { hidden }),
    )
  })
}

async function serve(session: Session, flags: McpFlags, signal: AbortSignal): Promise<void> {
  const page = flags.console ? await openConsole(session) : undefined
  // Not through the session's log, which would take the token out.
  if (page) appLog(`the console is at ${page.url}`)
  try {
    const gateway = await openGateway(session, flags, page)
    await Promise.race([gateway.closed, whenAborted(signal)])
    await gateway.close()
  } finally {
    await page?.close()
  }
}

async function openGateway(
  { openChat, config, log }: Session,
  flags: McpFlags,
  page: OdaConsole | undefined,
): Promise<Gateway> {
  const { serveHttp, serveStdio } = await import('@oda/mcp')
  const { allowCommand } = await import('../allow-command.js')
  const options: GatewayOptions = {
    async openChat(approve) {
      const chat = await openChat({ toolMode: flags.tools, approve })
      page?.attach(chat, 'Agent')
      return chat
    },
    servers: serverNames(config),
    allowCommand: name => allowCommand(name, flags),
    waitElsewhere: page !== undefined,
    maxResultCharacters: config.maxResultCharacters,
    log,
  }
  if (flags.http === undefined) return serveStdio(options)
  const gateway = await serveHttp({
    ...options,
    port: flags.http,
    token: process.env.ODA_MCP_TOKEN || undefined,
  })
  redactTokenIn(gateway.url, config.secrets)
  printResult(gateway.url)
  return gateway
}

function serverNames({ servers, unavailableServers = [] }: Config): string[] {
  return [...Object.keys(servers), ...unavailableServers.map(({ name }) => name)]
}
