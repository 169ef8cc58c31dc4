import type { Config } from '@oda/config'
import type { OdaConsole } from '@oda/console'
import { messageOf } from '@oda/error-catalog'
import type { Gateway, GatewayOptions } from '@oda/mcp'
import { type ToolMode, toolModeSchema } from '@oda/protocol'
import { type Command, Option } from 'commander'
import { clientWorkspace } from '../client-workspace.js'
import type { SharedFlags } from '../flags.js'
import { untilInterrupted, whenAborted } from '../interrupt.js'
import { openAgentPage } from '../open-console.js'
import { parsePort } from '../port.js'
import { outputFiles, redactTokenIn } from '../printed-token.js'
import { configFor, type Session, type SessionOptions, withSession } from '../session.js'
import { appLog, printResult } from '../terminal/output.js'
import { sourceNames } from '../tool-sources.js'
import { withoutWorkspaceServers } from '../workspace-servers.js'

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
    .option('--console', 'also serve the web console; oda console gives its address')
    .addOption(tools.choices(toolModeSchema.options).default('code'))
    .addHelpText('after', EXAMPLES)
  command.action(() => {
    const flags = command.optsWithGlobals<McpFlags>()
    return untilInterrupted(signal => serveClients(flags, signal))
  })
}

type OpenGateway = (options: GatewayOptions, session: Session) => Promise<Gateway>

async function serveClients(flags: McpFlags, signal: AbortSignal): Promise<void> {
  if (flags.http === undefined) {
    const config = await configOrRefuseClient(flags)
    if (flags.workspace === undefined) return serveInClientWorkspace(flags, config, signal)
  }
  return serve(flags, signal, async (options, { config }) => {
    const { serveHttp, serveStdio } = await import('@oda/mcp')
    if (flags.http === undefined) return serveStdio(options)
    const token = process.env.ODA_MCP_TOKEN || undefined
    const gateway = await serveHttp({ ...options, port: flags.http, token })
    redactTokenIn(gateway.url, config.secrets)
    printResult(gateway.url)
    return gateway
  })
}

/** A mistake in the config stops Oda here. The session reads it again for the workspace, and gives the warnings. */
async function configOrRefuseClient(flags: McpFlags): Promise<Config> {
  try {
    return await configFor(flags, () => {})
  } catch (error) {
    const { refuseClient } = await import('@oda/mcp/internal')
    await refuseClient(messageOf(error))
    throw error
  }
}

/** The runtime and the servers start only once the client's roots are known, since they decide the workspace. */
async function serveInClientWorkspace(flags: McpFlags, config: Config, signal: AbortSignal): Promise<void> {
  const log = (line: string): void => appLog(config.secrets.redact(line))
  const { meetClient } = await import('@oda/mcp/internal')
  const client = await meetClient({ toolMode: flags.tools, servers: sourceNames(config), log })
  try {
    if (signal.aborted) return
    const { workspace, narrowed, writeCaution } = clientWorkspace(client.roots, config.mode, log)
    // The mode is passed on as it was judged, in case the config changes before it is read again.
    const mode = narrowed?.mode ?? config.mode ?? 'read-only'
    const guardsHome = writeCaution !== undefined && mode !== 'full-access'
    await serve(
      { ...flags, workspace, mode },
      signal,
      options => client.serve({ ...options, accessNote: narrowed?.note, writeCaution }),
      guardsHome ? read => withoutWorkspaceServers(read, workspace) : undefined,
    )
  } finally {
    await client.close()
  }
}

function serve(
  flags: McpFlags,
  signal: AbortSignal,
  openGateway: OpenGateway,
  adjust?: SessionOptions['adjust'],
): Promise<void> {
  async function work(session: Session): Promise<void> {
    const page = flags.console ? await openAgentPage(session) : undefined
    // Not through the session's log, which would take the token out.
    if (page) appLog(`the console is at ${page.url}`)
    try {
      const gateway = await openGateway(await gatewayOptions(session, flags, page), session)
      await Promise.race([gateway.closed, whenAborted(signal)])
      await gateway.close()
    } finally {
      await page?.close()
    }
  }
  const hidden = flags.console || flags.http !== undefined ? outputFiles() : []
  return withSession(flags, work, { hidden, followsPolicy: true, records: true, adjust })
}

async function gatewayOptions(
  { openChat, config, log }: Session,
  flags: McpFlags,
  page: OdaConsole | undefined,
): Promise<GatewayOptions> {
  const { odaCommand } = await import('../oda-command.js')
  return {
    async openChat(approve) {
      const chat = await openChat({ label: 'Agent', place: 'MCP client', toolMode: flags.tools, approve })
      page?.attach(chat, 'Agent')
      return chat
    },
    servers: sourceNames(config),
    allowCommand: name => odaCommand(['allow', name], flags),
    waitElsewhere: page !== undefined,
    maxResultCharacters: config.maxResultCharacters,
    log,
  }
}
