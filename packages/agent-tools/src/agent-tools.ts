import type { Catalog } from '@oda/error-catalog'
import type {
  ChatControls,
  CodeRunner,
  Confinement,
  JobControls,
  Packages,
  Redact,
  Schemas,
  Tool,
} from '@oda/protocol'
import type { ChatInside, CompletedCall, ProgramTool } from '@oda/protocol/internal'
import { Jobs } from '@oda/services/internal'
import { jobTools } from './commands/job-tools.js'
import { FoundDeclarations } from './discovery/found-declarations.js'
import type { Found } from './discovery/matches.js'
import { SearchIndex } from './discovery/search-index.js'
import { savedMatches } from './discovery/saved-matches.js'
import { toolDescribeTool } from './discovery/tool-describe.js'
import { toolSearchTool } from './discovery/tool-search.js'
import { callResultTool } from './keeping/call-result.js'
import type { KnownTypes } from './keeping/known-types.js'
import { Results } from './keeping/results.js'
import { stateTools } from './keeping/state-tools.js'
import { packageDefineTool } from './packages/define.js'
import { packageInspectTool } from './packages/inspect.js'
import { packageLifecycleTools } from './packages/lifecycle.js'
import { packageServiceTools } from './packages/services.js'
import { ProgramChecks, type TypeChecking } from './run-code/program-check.js'
import { runCodeTool } from './run-code/run-code.js'
import { runOutputTool } from './run-code/run-output.js'
import { toolsFor } from './workspace-tools.js'

export interface AgentToolLayers {
  readonly catalog: Catalog
  readonly schemas: Schemas
  readonly confinement: Confinement
  readonly codeRunner: CodeRunner
  readonly redact?: Redact | undefined
  readonly typeChecking?: TypeChecking | undefined
  /** The index that the runtime's chats share. */
  readonly search?: SearchIndex<Found> | undefined
  readonly knownTypes?: KnownTypes | undefined
}

/** The names that `agentTools` takes in every chat. */
export const agentToolNames: readonly string[] = [
  'run_code',
  'read_file',
  'write_file',
  'edit_file',
  'list_files',
  'search_files',
  'bash',
  'web_fetch',
  'tool_search',
  'tool_describe',
  'run_output',
  'package_define',
  'package_run',
  'package_stop',
  'package_remove',
  'package_inspect',
  'package_service_list',
  'package_service_query',
]

interface AgentTools {
  programTool: ProgramTool
  tools: Tool[]
  /** Each gives way to another's tool of the same name. */
  yieldingTools: Tool[]
  jobs: JobControls & { close(): Promise<void> }
  onCompleted(call: CompletedCall): void
  check: ChatControls['check']
}

/** The built-in tools of one chat. */
export function agentTools(chat: ChatInside, packages: Packages, layers: AgentToolLayers): AgentTools {
  const { catalog, schemas, confinement, codeRunner, redact, search = new SearchIndex<Found>() } = layers
  const { access } = chat
  const jobs = new Jobs({
    confinement,
    catalog,
    redact,
    onChange: job => chat.emit({ type: 'job-changed', job }),
  })
  const results = new Results(layers.knownTypes)
  const callResult = callResultTool(chat, results, catalog)
  const state = stateTools(catalog)
  results.relays.add(callResult).add(state.get)
  const found = new FoundDeclarations()
  const discovery = { schemas, catalog, results, found, listSaved: savedMatches(access, catalog) }
  const tools: Tool[] = [
    ...toolsFor({ access, confinement, catalog }, { chat, jobs }),
    toolSearchTool(chat, discovery, search),
    toolDescribeTool(chat, discovery),
    runOutputTool(chat, catalog),
    packageDefineTool(packages),
    ...packageLifecycleTools(chat, packages, catalog),
    packageInspectTool(packages, catalog),
    ...packageServiceTools(packages, catalog),
  ]
  const yieldingTools: Tool[] = [
    ...jobTools(jobs, access, { confinement, catalog, canAsk: true }),
    callResult,
    ...Object.values(state),
  ]
  const checks = new ProgramChecks(chat, packages, catalog, layers.typeChecking)
  const builtIn = new Set<Tool | undefined>([...tools, ...yieldingTools])
  return {
    programTool: runCodeTool({
      ...discovery,
      chat,
      checks,
      redact,
      runner: codeRunner,
      confinement,
      isBuiltIn: listed => builtIn.has(listed.tool),
    }),
    tools,
    yieldingTools,
    jobs,
    check: (program, signal) => checks.check({ program, signal }),
    onCompleted: call => results.add(call),
  }
}
